import { useEffect, useState } from "preact/hooks";
import { isTemporary } from "../api/http";
import { fetchSheet } from "../api/pads";
import { gameTitle } from "../api/setup";
import type { GamePad } from "../games/game";
import { t } from "../i18n";
import { StorageNotice } from "../install/StorageNotice";
import { withDefaults } from "../options/rules";
import { leaveFor, PAD } from "../routes";
import { RuleBookDialog } from "../rulebook/RuleBook";
import type { Pad } from "../storage/pad";
import { ErrorPanel } from "../ui/ErrorPanel";
import { IconButton } from "../ui/Icon";
import { Page } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import { useWakeLock } from "../ui/useWakeLock";
import type { GameSetup } from "../wire";
import { countPads, resumeMatch } from "./edits";
import { LeavingDialog } from "./LeavingDialog";
import { nextLineUp, seatsOptionOf } from "./lineUp";
import { ScoreSheet } from "./ScoreSheet";
import { CorrectSettings, NewMatch } from "./SettingsDialog";
import { Unsaved } from "./Unsaved";

const titleOf = ({ name }: GameSetup, rules = {}) =>
  t("pad.of", { game: gameTitle({ game: name, rules }) });

/** A game that has no match on the pad. */
export function BlankPad({ game }: { game: GameSetup }) {
  const lineUp = { names: [], dealer: 0, rules: withDefaults(game) };
  return (
    <Page title={titleOf(game)}>
      <NewMatch game={game} lineUp={lineUp} onSaved={() => {}} onClose={() => leaveFor(PAD)} />
    </Page>
  );
}

interface Props {
  game: GameSetup;
  gamePad: GamePad;
  pad: Pad;
  /** Whether it was opened to be corrected. Only then can a finished match's line-up change. */
  fromTally: boolean;
}

export function OpenPad({ game, gamePad, pad, fromTally }: Props) {
  const [dialog, open] = useState<"settings" | "new" | "leaving" | "rules" | null>(null);
  const [leaver, setLeaver] = useState<number>();
  // A sheet is drawn with the rounds that it was counted from.
  const count = async () => ({ sheet: await fetchSheet(pad), rounds: pad.rounds });
  const { value, ...failure } = useAsync(count, pad.changed);
  const sheet = value?.sheet;
  useEffect(() => void (sheet && countPads([pad]).catch(() => {})), [sheet]);
  useWakeLock(true);

  const isOver = !!sheet?.result.winners.length;
  const betweenMatches = !fromTally && (isOver || pad.rounds.length === 0);
  const goesOnWithFewer = !!seatsOptionOf(game);
  const resume = () => resumeMatch(pad).then(() => leaveFor(`${PAD}/${game.name}`));
  const isBroken = failure.error && !isTemporary(failure.error);
  function close() {
    open(null);
    setLeaver(undefined);
  }
  function leaveBeforeNext(seat: number) {
    setLeaver(seat);
    open("new");
  }
  const button = (label: string, opens: typeof dialog, primary = false) => (
    <button type="button" class={primary ? "button primary" : "button"} onClick={() => open(opens)}>
      {label}
    </button>
  );
  const tools = (
    <>
      <IconButton icon="book" label={t("room.rules")} onClick={() => open("rules")} />
      <IconButton
        icon="sliders"
        label={t("pad.settings")}
        disabled={!sheet && !isBroken}
        onClick={() => open("settings")}
      />
    </>
  );
  const back = fromTally ? { back: `${PAD}/${game.name}/past`, backLabel: t("pad.past") } : {};
  return (
    <Page title={titleOf(game, pad.rules)} tools={tools} {...back}>
      <div class="column">
        <Unsaved />
        {fromTally && <p class="paper panel pad-about">{t("pad.correcting")}</p>}
        {isBroken ? (
          <div class="paper panel stack">
            <p role="alert">{t("pad.broken")}</p>
            <div class="button-row">
              {button(t("pad.mend"), "settings", true)}
              {!fromTally && button(t("pad.new"), "new")}
            </div>
          </div>
        ) : (
          <ErrorPanel {...failure} />
        )}
        {value && (
          <ScoreSheet game={gamePad} pad={pad} {...value}>
            {(goesOnWithFewer || !fromTally) && button(t("pad.leaving"), "leaving")}
            {!fromTally && pad.rounds.length > 0 && button(t("pad.new"), "new", isOver)}
            {fromTally && !isOver && (
              <button type="button" class="button primary" onClick={resume}>
                {t("pad.resume")}
              </button>
            )}
          </ScoreSheet>
        )}
        {!fromTally && (value || isBroken) && (
          <>
            <a class="button" href={`${PAD}/${game.name}/past`}>
              {t("pad.past")}
            </a>
            <StorageNotice />
          </>
        )}
      </div>
      {dialog === "new" || (dialog === "settings" && betweenMatches) ? (
        <NewMatch
          game={game}
          pad={pad}
          lineUp={nextLineUp(game, pad, sheet, leaver)}
          onSaved={close}
          onClose={close}
        />
      ) : (
        dialog === "settings" && (
          <CorrectSettings {...{ game, pad, fromTally }} onClose={close}>
            {!fromTally && !isBroken && button(t("pad.new"), "new")}
          </CorrectSettings>
        )
      )}
      {dialog === "leaving" && sheet && (
        <LeavingDialog
          pad={pad}
          result={sheet.result}
          onLeaveBeforeNext={betweenMatches || !goesOnWithFewer ? leaveBeforeNext : undefined}
          onClose={close}
        />
      )}
      {dialog === "rules" && <RuleBookDialog game={game.name} rules={pad.rules} onClose={close} />}
    </Page>
  );
}
