import { useState } from "preact/hooks";
import { forgetMe, ownToken, signOutOthers } from "../api/identity";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { go, HOME } from "../routes";
import { Confirm, Dialog } from "./Dialog";
import { CopyLink, LoopbackWarning, QrCode, useSharedAddress } from "./SharedLink";

interface Props {
  title: string;
  help: string;
  /** Where the link leads. The person's token is added to it. */
  route: string;
  onClose(): void;
}

/** A link that signs another device in as the same person, and the ways to sign out. */
export function PersonalLink({ title, help, route, onClose }: Props) {
  const { address, local } = useSharedAddress(`${route}/${useObserved(ownToken) ?? ""}`);
  const [asking, setAsking] = useState<keyof typeof ways>();
  const [isRenewed, setRenewed] = useState(false);
  const ways = {
    sign_out: () => signOutOthers().then(() => setRenewed(true)),
    forget: () => forgetMe().then(() => go(HOME)),
  };
  return (
    <>
      <Dialog title={title} onClose={onClose}>
        {local && <LoopbackWarning />}
        <div class="invite">
          <QrCode key={address} text={address} />
          <p>{help}</p>
        </div>
        <CopyLink label={t("device.link")} address={address} />
        <p class="caution">{t("device.secret")}</p>
        <p class="soft">{t("device.not_offline_ones")}</p>
        <div class="button-row">
          {(["sign_out", "forget"] as const).map((way) => (
            <button key={way} type="button" class="button" onClick={() => setAsking(way)}>
              {t(`device.${way}`)}
            </button>
          ))}
        </div>
        {isRenewed && <p role="status">{t("device.signed_out")}</p>}
      </Dialog>
      {asking && (
        <Confirm
          title={t(`device.${asking}`)}
          text={t(`device.${asking}_text`)}
          verb={t(`device.${asking}_verb`)}
          onConfirm={ways[asking]}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
