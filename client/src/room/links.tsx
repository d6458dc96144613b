import { tokenFor } from "../api/identity";
import { t } from "../i18n";
import { personalRoute, tableRoute } from "../routes";
import { Dialog } from "../ui/Dialog";
import { PersonalLink } from "../ui/PersonalLink";
import { CopyLink, LoopbackWarning, QrCode, useSharedAddress } from "../ui/SharedLink";
import type { DialogProps } from "./dialogs";
import type { AtTable } from "./roles";

export function Invite({ info }: AtTable) {
  const { address, local } = useSharedAddress(tableRoute(info.id));
  return (
    <>
      {local && <LoopbackWarning />}
      <div class="invite">
        <QrCode text={address} />
        <p>
          {t("invite.help", { address: address.replace(/^https?:\/\/|\/?#.*/g, "") })}
          <b class="table-code">{info.code.replace(/(.{4})(?=.)/g, "$1 ")}</b>
        </p>
      </div>
      <CopyLink label={t("invite.link")} address={address} />
    </>
  );
}

export function InviteDialog({ info, close }: DialogProps) {
  return (
    <Dialog title={t("invite.title")} onClose={close}>
      <p>{t(info.assisted ? "invite.watch_only" : "invite.in_play")}</p>
      <Invite info={info} />
    </Dialog>
  );
}

export function DeviceDialog({ info, close }: DialogProps) {
  return (
    <PersonalLink
      title={t("device.title")}
      help={t("device.help")}
      route={personalRoute(info.id, tokenFor(info.id) ?? "")}
      onClose={close}
    />
  );
}
