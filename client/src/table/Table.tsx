import { t } from "../i18n";
import { seatNames } from "../names";
import type { SeatNamer } from "./game";
import { describe } from "./narration";
import type { TableProps, TableViewProps } from "./props";
import { Stage } from "./Stage";
import { usePlayback } from "./usePlayback";
import { useSize } from "./useSize";
import "./table.css";
import "./sprites.css";
import "./seats.css";
import "./controls.css";
import "./forced.css";

/** The height of `.ruler` at normal text size. */
const RULER = 256;

/** The card table. It fills its parent, and knows nothing of where its frames come from. */
export function Table(props: TableProps) {
  return <TableView {...props} playback={usePlayback(props)} />;
}

/** Draws the current scene of `playback`. A replay passes its own, and no source of moves. */
export function TableView(props: TableViewProps) {
  const [container, { width, height }] = useSize();
  const [ruler, rulerSize] = useSize();
  const names = seatNames(props.info.seats);
  const name: SeatNamer = (seat) => names[seat] ?? "";
  const viewport = { width, height, text: rulerSize.height / RULER };
  const { scene, log } = props.playback;
  return (
    <div class="card-table boards" ref={container}>
      <div class="ruler" ref={ruler} />
      {scene && width > 0 && viewport.text > 0 && (
        <Stage {...props} scene={scene} viewport={viewport} name={name} />
      )}
      <div class="unseen" role="log" aria-label={t("table.log")}>
        {log.map(({ id, event, view }) => {
          const sentence = describe(props.game, event, view, name);
          return sentence && <p key={id}>{sentence}</p>;
        })}
      </div>
    </div>
  );
}
