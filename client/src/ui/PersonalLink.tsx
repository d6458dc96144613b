import { t } from "../i18n";
import { Dialog } from "./Dialog";
import { CopyLink, LoopbackWarning, QrCode, useSharedAddress } from "./SharedLink";

interface Props {
  title: string;
  help: string;
  /** A route that holds the person's token. */
  route: string;
  onClose(): void;
}

/** A link that signs another device in as the same person. */
export function PersonalLink({ title, help, route, onClose }: Props) {
  const { address, local } = useSharedAddress(route);
  return (
    <Dialog title={title} onClose={onClose}>
      {local && <LoopbackWarning />}
      <div class="invite">
        <QrCode text={address} />
        <p>{help}</p>
      </div>
      <CopyLink label={t("device.link")} address={address} />
      <p class="caution">{t("device.secret")}</p>
    </Dialog>
  );
}
