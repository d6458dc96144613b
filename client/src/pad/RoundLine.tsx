import { t } from "../i18n";
import type { PadLine } from "../wire";
import { padGame } from "./games";
import type { Cast, Entry } from "./pads";

/** What a round came to, or without `line`, only what was noted of it. */
export function RoundLine({ entry, line, cast }: { entry: Entry; line?: PadLine; cast: Cast }) {
  const { Round } = padGame(entry.game);
  return (
    <span class="pad-line">
      <Round entry={entry} result={line?.result} cast={cast} />
      {line?.went_out.map((seat) => (
        <strong key={seat}>{t("table.goes_out", { name: cast.seats[seat] ?? "" })}</strong>
      ))}
      {!line && <strong>{t("pad.uncounted")}</strong>}
    </span>
  );
}
