import { hasWords, type Key, locale, t } from "../i18n";
import { useObserved } from "../observable";
import { Dialog } from "../ui/Dialog";
import { Progress } from "../ui/Progress";
import { partsOf, SETTINGS } from "./format";
import type { Report } from "./import";
import { importing } from "./openFile";

const NAMED_AT_MOST = 20; // damaged items
const KIND_NAMES: Record<string, Key> = {
  pad: "backup.on_pad",
  day: "daily.title",
  puzzle: "backup.puzzle",
};

/** Shows how an import goes, and then what came of it. Closing it stops the import. */
export function ImportDialog() {
  const state = useObserved(importing);
  if (!state) return null;
  const close = "stop" in state ? state.stop : () => importing.set(null);
  return (
    <Dialog title={t("backup.import")} onClose={close} unsaved={"stop" in state}>
      {"stop" in state && <Progress label={t("backup.importing")} share={state.progress} />}
      <div class="stack" role="status">
        {"matches" in state && <Outcome {...state} />}
      </div>
      <button type="button" class={"stop" in state ? "button" : "button primary"} onClick={close}>
        {t("stop" in state ? "backup.stop" : "backup.done")}
      </button>
    </Dialog>
  );
}

function Outcome({ matches, pads, days, puzzles, damaged, stopped }: Report) {
  const all = [...matches, ...pads];
  const count = (merges: typeof all, kind: string) => merges.filter((each) => each === kind).length;
  const lines = [
    ["backup.new_matches", count(matches, "new")],
    ["backup.new_pads", count(pads, "new")],
    ["backup.new_days", days],
    ["backup.new_puzzles", puzzles],
    ["backup.further", count(all, "further")],
    ["backup.two_ways", count(all, "two_ways")],
    ["backup.known", count(all, "known")],
  ] as const;
  const unnamed = damaged.length - NAMED_AT_MOST;
  return (
    <>
      {lines.map(([key, count]) => count > 0 && <p key={key}>{t(key, { count })}</p>)}
      {all.length + days + puzzles + damaged.length === 0 && <p>{t("backup.nothing_new")}</p>}
      {damaged.length > 0 && (
        <>
          <strong>{t("backup.damaged", { count: damaged.length })}</strong>
          <ul translate={false}>
            {damaged.slice(0, NAMED_AT_MOST).map((name) => (
              <li key={name}>{described(name)}</li>
            ))}
            {unnamed > 0 && <li>{t("backup.and_more", { count: unnamed })}</li>}
          </ul>
        </>
      )}
      {stopped && <strong>{t("backup.stopped", { cause: stopped })}</strong>}
    </>
  );
}

/** Such as "On the score pad · Rassi · 31/12/2026", as far as the item's name tells. */
function described(name: string): string {
  if (name === SETTINGS) return t("backup.settings");
  const { kind, game, day } = partsOf(name);
  const date = new Date(`${day}T12:00`);
  const facts = [
    t(KIND_NAMES[kind] ?? "backup.against_bots"),
    hasWords(`game.${game}`) && t(`game.${game}`),
    !Number.isNaN(date.getTime()) && date.toLocaleDateString(locale()),
  ];
  return facts.filter(Boolean).join(" · ");
}
