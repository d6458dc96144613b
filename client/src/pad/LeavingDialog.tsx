import type { PadNames } from "../games/game";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import type { PadSheet } from "../wire";
import { latest, savePad } from "./pads";
import type { Pad } from "./stored";

interface Props {
  pad: Pad;
  sheet: PadSheet;
  names: PadNames;
  onClose(): void;
}

/** Notes who goes home in mid-match, or takes such a note back. */
export function LeavingDialog({ pad, sheet, names, onClose }: Props) {
  const { still_in, went_home, winners } = sheet;
  function toggle(seat: number) {
    const now = latest(pad);
    const { [seat]: _, ...others } = now.left ?? {};
    const left = went_home.includes(seat) ? others : { ...others, [seat]: now.rounds.length };
    savePad({ ...now, left });
    onClose();
  }
  const seats = [...(winners.length ? [] : still_in), ...went_home].sort((a, b) => a - b);
  return (
    <Dialog title={t("pad.leaving")} onClose={onClose}>
      <p>{t("pad.leaving_help")}</p>
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          aria-pressed={went_home.includes(seat)}
          onClick={() => toggle(seat)}
        >
          <bdi translate={false}>{names.seat(seat)}</bdi>
          {went_home.includes(seat) && <small>{t("pad.went_home")}</small>}
        </button>
      ))}
    </Dialog>
  );
}
