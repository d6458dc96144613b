import { t } from "../i18n";
import type { Pad } from "../storage/pad";
import { Dialog } from "../ui/Dialog";
import { useSingleAttempt } from "../ui/Toast";
import { useClosingSignal } from "../ui/useClosingSignal";
import type { PadResult } from "../wire";
import { editPad } from "./edits";
import { namesOf } from "./names";

interface Props {
  pad: Pad;
  result: PadResult;
  /** Given when going home changes the next match and not this one. */
  onLeaveBeforeNext?(seat: number): void;
  onClose(): void;
}

/** Notes who goes home, or takes such a note back. */
export function LeavingDialog({ pad, result, onLeaveBeforeNext, onClose }: Props) {
  const [run] = useSingleAttempt();
  const signal = useClosingSignal();
  const names = namesOf(pad, result);
  const wentHome = (seat: number) => result.went_home.includes(seat);
  async function toggle(seat: number) {
    if (onLeaveBeforeNext) return onLeaveBeforeNext(seat);
    function edit(now: Pad) {
      const { [seat]: _, ...others } = now.left;
      return { ...now, left: wentHome(seat) ? others : { ...others, [seat]: now.rounds.length } };
    }
    await editPad(pad, edit, { signal });
    onClose();
  }
  return (
    <Dialog title={t("pad.leaving")} onClose={onClose}>
      <p>{t(onLeaveBeforeNext ? "pad.leaving_between" : "pad.leaving_help")}</p>
      {[...result.scores.keys()].map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          aria-pressed={wentHome(seat)}
          disabled={!!onLeaveBeforeNext && wentHome(seat)}
          onClick={() => run(() => toggle(seat))}
        >
          <bdi translate={false}>{names.seat(seat)}</bdi>
          {wentHome(seat) && <small>{t("pad.went_home")}</small>}
        </button>
      ))}
    </Dialog>
  );
}
