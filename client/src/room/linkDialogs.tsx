import { t } from "../i18n";
import { Invite } from "../people/Invite";
import { tableRoute } from "../routes";
import { Dialog } from "../ui/Dialog";
import { PersonalLink } from "../ui/PersonalLink";
import type { DialogProps } from "./dialogs";

export function InviteDialog({ info, close }: DialogProps) {
  return (
    <Dialog title={t("invite.title")} onClose={close}>
      <p>{t(info.stays_practice ? "invite.watch_only" : "invite.in_play")}</p>
      <Invite info={info} />
    </Dialog>
  );
}

export function DeviceDialog({ info, close }: DialogProps) {
  return (
    <PersonalLink
      title={t("device.title")}
      help={t("device.help")}
      route={tableRoute(info.id)}
      onClose={close}
    />
  );
}
