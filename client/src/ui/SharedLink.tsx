import { useRef, useState } from "preact/hooks";
import { server } from "../api/server";
import { useSetup } from "../api/setup";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { useAsync } from "./useAsync";

const QUIET_ZONE = 3; // the blank margin of a QR code, in its squares
const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;

/** The address of `route` as other devices reach it, and whether they can at all. */
export function useSharedAddress(route: string) {
  const { public_url } = useSetup();
  const base = public_url?.replace(/\/?$/, "/") ?? location.origin + location.pathname;
  return { address: base + route, local: !public_url && LOOPBACK.test(location.hostname) };
}

export function LoopbackWarning() {
  return (
    <p class="caution">
      {t("invite.loopback")} <code>pakka serve --lan</code>
    </p>
  );
}

export function QrCode({ text }: { text: string }) {
  const rows = useAsync(() => server.call("qr", { text }), text).value ?? [];
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label={t("invite.qr")}
    >
      <rect x={-QUIET_ZONE} y={-QUIET_ZONE} width={size} height={size} />
      <path d={runs.join("")} />
    </svg>
  );
}

/** Says whether it could. If not, the text is left as `select` has selected it on the page. */
export async function copy(text: string, select: () => void): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    select(); // plain HTTP has no clipboard API
    return document.execCommand("copy");
  }
}

export function CopyLink({ label, address }: { label: string; address: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  async function copyAddress() {
    if (!(await copy(address, () => input.current?.select()))) return;
    setCopied(true);
    setTimeout(() => setCopied(false), 2500);
  }
  const share = () => navigator.share({ url: address }).catch(() => {}); // rejects on a cancel
  return (
    <div class="input-row">
      <input
        ref={input}
        aria-label={label}
        value={address}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" onClick={copyAddress} aria-live="polite">
        <Changing text={t(copied ? "invite.copied" : "invite.copy")} />
      </button>
      {"share" in navigator && (
        <button type="button" class="button" onClick={share}>
          {t("invite.share")}
        </button>
      )}
    </div>
  );
}
