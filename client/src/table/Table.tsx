import { t } from "../i18n";
import { seatNames } from "../names";
import type { Names } from "./game";
import { describe } from "./narration";
import type { TableauProps, TableProps } from "./props";
import { Stage } from "./Stage";
import { usePlayback } from "./usePlayback";
import { useSize } from "./useSize";
import "./table.css";
import "./sprites.css";
import "./seats.css";
import "./controls.css";

/** The height of `.ruler` at normal text size. */
const RULER = 256;

/** The card table. It fills its parent, and knows nothing of where its frames come from. */
export function Table(props: TableProps) {
  return <Tableau {...props} playback={usePlayback(props)} />;
}

/** The table as `playback` has it. A replay brings its own, and no source of moves. */
export function Tableau(props: TableauProps) {
  const [room, { width, height }] = useSize();
  const [ruler, rulerSize] = useSize();
  const names = seatNames(props.info.seats);
  const name: Names = (seat) => names[seat] ?? "";
  const viewport = { width, height, text: rulerSize.height / RULER };
  const { scene, heard } = props.playback;
  return (
    <div class="card-table boards" ref={room}>
      <div class="ruler" ref={ruler} />
      {scene && width > 0 && viewport.text > 0 && (
        <Stage {...props} scene={scene} viewport={viewport} name={name} />
      )}
      <div class="unseen" role="log" aria-label={t("table.log")}>
        {heard.map(({ id, event, view }) => {
          const sentence = describe(props.game, event, view, name);
          return sentence && <p key={id}>{sentence}</p>;
        })}
      </div>
    </div>
  );
}
