// The two dialogs with the players and the rules: for a new match, and to correct one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { fetchSheet } from "../api/pads";
import { t } from "../i18n";
import { playable } from "../options/clashes";
import { RuleFields } from "../options/OptionFields";
import { withDefaults } from "../options/rules";
import type { Pad } from "../storage/pad";
import { Dialog } from "../ui/Dialog";
import { RetryButton } from "../ui/ErrorPanel";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import { useClosingSignal } from "../ui/useClosingSignal";
import type { GameSetup, PadSheet } from "../wire";
import { beginMatch, editPad, isOver } from "./edits";
import { type LineUp, lineUpOf, playersIn } from "./lineUp";
import { defaultName, namesOf } from "./names";
import { Players } from "./Players";

interface NewMatchProps {
  game: GameSetup;
  /** The match that is on the pad, if any. */
  pad?: Pad;
  lineUp: LineUp;
  onSaved(): void;
  onClose(): void;
}

export function NewMatch({ game, pad, lineUp, onSaved, onClose }: NewMatchProps) {
  const followsOne = !!pad?.rounds.length;
  async function begin({ names, ...rest }: LineUp, seats: number) {
    await beginMatch(game.name, { ...rest, names: names.slice(0, seats) }, pad);
    onSaved();
  }
  return (
    <LineUpDialog
      {...{ game, lineUp, onClose }}
      title={t(followsOne ? "pad.new" : "pad.settings")}
      verb={t(pad && !followsOne ? "ui.save" : "pad.begin")}
      mayReseat
      onSave={begin}
    >
      {followsOne && <p class="soft">{t("pad.new_help")}</p>}
    </LineUpDialog>
  );
}

interface CorrectProps {
  game: GameSetup;
  pad: Pad;
  fromTally: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** It refuses a change that would leave out a round or a player that the match has. */
export function CorrectSettings({ game, pad, fromTally, onClose, children }: CorrectProps) {
  const [lineUp] = useState(lineUpOf(pad));
  const signal = useClosingSignal();
  function check({ result, fault }: PadSheet, before: Pad) {
    if (fault && result.counted < (before.result?.counted ?? 0)) {
      const cause = new Refusal(fault).message;
      throw new Error(t("pad.loses_round", { round: result.counted + 1, cause }));
    }
  }
  async function correct(draft: LineUp, seats: number) {
    // Only what was changed here is saved, so that another tab's changes are not undone.
    const edits = Object.entries(draft).filter(([key, now]) => now !== lineUp[key as keyof LineUp]);
    function edit(now: Pad) {
      if (!fromTally && isOver(now)) throw new Error(t("pad.changed"));
      const unseated = Object.keys(now.left)
        .map(Number)
        .find((seat) => seat >= seats);
      if (unseated === undefined) return { ...now, ...Object.fromEntries(edits) };
      const name = now.names[unseated] || defaultName(unseated);
      throw new Error(t("pad.loses_player", { name, count: unseated + 1 }));
    }
    await editPad(pad, edit, { check, signal });
    onClose();
  }
  return (
    <LineUpDialog
      {...{ game, lineUp, onClose }}
      title={t("pad.settings")}
      verb={t("ui.save")}
      onSave={correct}
    >
      <p class="soft">{t("pad.settings_help")}</p>
      {children}
    </LineUpDialog>
  );
}

interface Props {
  game: GameSetup;
  lineUp: LineUp;
  title: string;
  verb: string;
  mayReseat?: boolean;
  onSave(lineUp: LineUp, seats: number): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

function LineUpDialog(props: Props) {
  const { game, lineUp, title, verb, mayReseat, onSave, onClose, children } = props;
  const [edited, setDraft] = useState<LineUp>();
  const draft = edited ?? lineUp;
  const rules = playable(game, draft.rules);
  const [run, busy] = useSingleAttempt();
  const signal = useClosingSignal();
  const countEmpty = async () =>
    (await fetchSheet({ game: game.name, rules, dealer: 0, rounds: [], left: {} })).result;
  const { value: empty, ...failure } = useAsync(countEmpty, draft.rules);
  const seats = playersIn(game, draft) ?? empty?.scores.length ?? 0;

  async function save() {
    const count = (await countEmpty()).scores.length;
    if (signal.aborted) return;
    await onSave({ ...draft, rules, dealer: draft.dealer < count ? draft.dealer : 0 }, count);
  }
  const footer = (
    <>
      <p class="estimate estimate-fault" role="status">
        {failure.error?.message}
      </p>
      <RetryButton {...failure} />
      <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(save)}>
        {verb}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer} unsaved={!!edited}>
      {children}
      <Players {...{ game, seats, mayReseat }} value={draft} onChange={setDraft} />
      {empty && empty.sides.length < empty.scores.length && (
        <p class="soft" translate={false}>
          {t("pad.teams", { teams: namesOf(draft, empty).sides.join(" – ") })}
        </p>
      )}
      <div class="fields">
        <RuleFields
          game={game}
          value={withDefaults(game, draft.rules)}
          onChange={(rules) => setDraft({ ...draft, rules })}
        />
      </div>
    </Dialog>
  );
}
