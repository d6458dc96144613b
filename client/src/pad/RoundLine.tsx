import type { Entry, GamePad, PadNames } from "../games/game";
import { t } from "../i18n";
import type { PadLine } from "../wire";

interface Props {
  game: GamePad;
  entry: Entry;
  line?: PadLine;
  names: PadNames;
}

/** What a round came to, or without `line`, only what was noted of it. */
export function RoundLine({ game, entry, line, names }: Props) {
  return (
    <span class="pad-line" translate={false}>
      <game.Round entry={entry} line={line} names={names} />
      {line?.went_out.map((seat) => (
        <strong key={seat}>{t("table.goes_out", { name: names.seat(seat) })}</strong>
      ))}
      {!line && <strong>{t("pad.uncounted")}</strong>}
    </span>
  );
}
