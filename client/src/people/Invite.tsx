import { t } from "../i18n";
import { tableRoute } from "../routes";
import { CopyLink, LoopbackWarning, QrCode, useSharedAddress } from "../ui/SharedLink";
import type { InfoProps } from "./roles";

export function Invite({ info }: InfoProps) {
  const { address, local } = useSharedAddress(tableRoute(info.id));
  const isNearby = address.startsWith("http:"); // as with `--lan`, or on this machine alone
  return (
    <>
      {local && <LoopbackWarning />}
      {info.closed && <p class="caution">{t("invite.closed")}</p>}
      <div class="invite">
        <QrCode text={address} />
        <p hidden={!info.code}>
          {t("invite.help", { address: address.replace(/^https?:\/\/|\/?#.*/g, "") })}
          <b class="table-code">{info.code?.replace(/(.{4})(?=.)/g, "$1 ")}</b>
        </p>
      </div>
      <CopyLink label={t("invite.link")} address={address} />
      {isNearby && <p class="soft">{t("invite.far")}</p>}
    </>
  );
}
