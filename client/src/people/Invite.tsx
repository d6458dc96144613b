import { t } from "../i18n";
import { tableRoute } from "../routes";
import { CopyLink, LoopbackWarning, QrCode, useSharedAddress } from "../ui/SharedLink";
import type { InfoProps } from "./roles";

export function Invite({ info }: InfoProps) {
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
