import "./pad.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { isShortcut } from "../../keys";
import { Choice } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import type { RistiklappiEntry, RistiklappiForm, RistiklappiResult } from "../../wire";
import type { FieldsProps, GamePad } from "../game";

type Took = RistiklappiEntry["took"];

const KEYS: Took[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, "no_tricks", 0, "all_tricks"];
const TEAMS = [0, 1] as const;

const shown = (took?: Took) => (typeof took === "string" ? t(`pad.ristiklappi.${took}`) : took);

/** A digit joins the number, until that has three. Any other key starts afresh. */
const pressed = (took: Took | undefined, key: Took) =>
  typeof key === "number" && typeof took === "number" && took < 100 ? took * 10 + key : key;

const erased = (took?: Took) =>
  typeof took === "number" && took > 9 ? Math.floor(took / 10) : undefined;

function Fields({ draft, change, names, form }: FieldsProps<RistiklappiEntry, RistiklappiForm>) {
  const { took, dirty } = draft;
  // In a round that is being corrected, the first digit replaces the old number.
  const typed = useRef<Took | undefined>(undefined);
  function enter(next: Took | undefined) {
    typed.current = next;
    change({ took: next });
  }
  const press = (key: Took) => enter(pressed(typed.current, key));
  const erase = () => enter(erased(typed.current ?? took));
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = isShortcut(event) ? "" : event.key;
      if (/^\d$/.test(key)) press(Number(key));
      if (key === "Backspace") erase();
    }
    // A dialog keeps its keys from bubbling out of it.
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
  // The labels are indexed by a bit mask: 1 if the first team is dirty, and 2 if the second is.
  const dirt = [t("pad.ristiklappi.neither"), ...names.sides, t("pad.ristiklappi.both")];
  return (
    <>
      <div class="pad-display">
        <label for="pad-points">{t("pad.ristiklappi.points")}</label>
        <output id="pad-points" translate={false}>
          {shown(took)}
        </output>
        <IconButton icon="erase" label={t("pad.ristiklappi.erase")} onClick={erase} />
      </div>
      <div class="pad-keys">
        {KEYS.map((key) => (
          <button
            key={key}
            type="button"
            class={typeof key === "number" ? "button pad-digit" : "button"}
            onClick={() => press(key)}
          >
            {shown(key)}
          </button>
        ))}
      </div>
      {(form.asks_dirt || dirty?.includes(true)) && (
        <div class="pad-dirt">
          <Choice
            label={t("pad.ristiklappi.dirt")}
            value={Number(dirty?.[0]) + 2 * Number(dirty?.[1])}
            choices={[1, 2, 0, 3].map((bits) => [bits, dirt[bits] ?? ""] as const)}
            onChange={(bits) => change({ dirty: [(bits & 1) > 0, (bits & 2) > 0] })}
          />
        </div>
      )}
    </>
  );
}

export const pad: GamePad<RistiklappiEntry, RistiklappiForm, RistiklappiResult> = {
  prompt: "pad.ristiklappi.ask",
  goal: "ristiklappi.race",
  sideField: "team",
  blank: { game: "ristiklappi", dirty: [false, false] },
  isComplete: ({ took }) => took !== undefined,
  Fields,
  Round: ({ entry, line, names }) =>
    line ? (
      TEAMS.map((team) => (
        <span key={team} class="pad-part">
          <bdi>{names.sides[team]}</bdi>
          <em class={line.result.outcomes[team]}>
            {t(`outcome.${line.result.outcomes[team]}`)}
            {(line.state.points[team] ?? 0) > 1 && ` +${line.state.points[team]}`}
          </em>
          <b>{line.result.points[team]}</b>
        </span>
      ))
    ) : (
      <span class="pad-part">
        <bdi>{names.sides[entry.team]}</bdi>
        <b>{shown(entry.took)}</b>
      </span>
    ),
};
