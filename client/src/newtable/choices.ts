import { awaitServer, callEither, openAlone } from "../api/backends";
import { createTable } from "../api/server";
import { useSetup } from "../api/setup";
import { useObserved } from "../observable";
import { playable, wishesOf } from "../options/clashes";
import { type Pace, type Rules, withDefaults } from "../options/rules";
import { preference } from "../preferences";
import { go, tableRoute } from "../routes";
import type { GameSetup, Plan } from "../wire";

/** The settings with which this person starts a game. */
export interface Choices {
  rules: Rules;
  pace: Pace;
  level: string;
  partner: string;
}

// Only what was changed is kept, so that the rest follows the server's defaults.
export const changedChoices = preference<Record<string, Partial<Choices>>>("choices", {});

export const password = preference("password", "");

/** Also gives the rules as they were wished for, which is what a form edits. */
export function useChoices(game: GameSetup) {
  const { default_pace } = useSetup();
  const { levels, default_level } = game;
  const all = useObserved(changedChoices);
  const own = all[game.name] ?? {};
  const known = (level?: string) => (level && levels.includes(level) ? level : default_level);
  const wishes = wishesOf(game, withDefaults(game, own.rules));
  const choices: Choices = {
    rules: playable(game, wishes),
    pace: own.pace ?? default_pace,
    level: known(own.level),
    partner: known(own.partner),
  };
  const change = (some: Partial<Choices>) =>
    changedChoices.set({ ...all, [game.name]: { ...own, ...some } });
  return [choices, change, wishes] as const;
}

export const planAlone = (game: GameSetup, { rules, pace }: Choices) =>
  callEither("plan", { game: game.name, rules, pace, people: 1 });

/** The seats of the host's partners. The host sits at seat 0. */
export const hostPartners = ({ sides }: Plan) =>
  sides.find((side) => side.includes(0))?.filter((seat) => seat !== 0) ?? [];

const newTable = (game: GameSetup, { rules, pace }: Choices) => ({
  game: game.name,
  rules,
  pace,
  password: password.get() || null,
});

export async function playAlone(game: GameSetup, choices: Choices, name: string) {
  const { level, partner } = choices;
  go(tableRoute(await openAlone("alone", { ...newTable(game, choices), name, level, partner })));
}

/** `names` are by seat, and bots have the other seats. */
export async function playOnOneDevice(
  game: GameSetup,
  choices: Choices,
  names: Record<number, string>,
  allows_help: boolean,
) {
  const body = { ...newTable(game, choices), level: choices.level, names, allows_help };
  go(tableRoute(await openAlone("one_device", body)));
}

export async function openLobby(game: GameSetup, choices: Choices, name: string) {
  await awaitServer();
  go(tableRoute((await createTable({ ...newTable(game, choices), name })).table));
}
