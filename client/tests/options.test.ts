import { expect, test } from "vitest";
import { gameTitle, setup } from "../src/api/setup";
import { courseOf } from "../src/learn/courses";
import { givenWay } from "../src/options/Cautions";
import { playable, wishesOf } from "../src/options/clashes";
import { hasEffect, presetOf, type Rules, withPreset } from "../src/options/rules";
import type { GameSetup, LessonInfo, Option, Setup } from "../src/wire";

const RASSI = { players: 4, jokers: 2, limit: 50, cards: 6, swaps: true };
const KURKKU = { players: 4, jokers: 0, limit: 30, cards: 7, swaps: false };
const SHORT = { ...RASSI, limit: 20 };
const RANGES = { players: [2, 9], jokers: [0, 3], limit: [10, 200], cards: [6, 7], swaps: [0, 1] };

const game: GameSetup = {
  name: "rassi",
  options: Object.entries(RANGES).map(([name, [low = 0, high = 1]]) => {
    return { name, low, high, default: RASSI[name as keyof typeof RASSI] };
  }),
  presets: { standard: RASSI, short: SHORT, kurkku: KURKKU },
  other_names: { kurkku: "kurkku" },
  variants: { kurkku: { swaps: false } },
  needs: {},
  clashes: [
    ...[0, 1].map((jokers) => ({ players: 9, jokers })),
    ...[8, 9].map((players) => ({ players, cards: 7 })),
  ],
  levels: [],
  default_level: "",
  parts: [],
};
setup.set({ games: [game] } as Setup);

test("a variant keeps its name and its preset with other players and another limit", () => {
  const rules = { ...KURKKU, players: 3, limit: 100 };
  expect([gameTitle({ game: "rassi", rules }), presetOf(game, rules)]).toEqual([
    "Kurkku",
    "kurkku",
  ]);
  expect(gameTitle({ game: "rassi", rules: { ...RASSI, cards: 7 } })).toBe("Rassi");
  expect(presetOf(game, SHORT)).toBe("short");
});

test.each<[Rules, string, string, Rules]>([
  [{ ...RASSI, players: 9, limit: 80 }, "standard", "kurkku", { ...KURKKU, players: 9, limit: 80 }],
  [{ ...KURKKU, limit: 40 }, "kurkku", "standard", { ...RASSI, limit: 40 }],
  [RASSI, "standard", "kurkku", KURKKU],
  [SHORT, "short", "standard", RASSI],
  [{ ...KURKKU, limit: 40 }, "kurkku", "short", SHORT],
])("%o, from %s to %s, keeps what was the player's own", (rules, from, to, expected) => {
  expect(withPreset(game, rules, to, from)).toEqual(expected);
});

test("what gives way to the players is told, and is wished for again at a table", () => {
  const wishes = { ...KURKKU, players: 9 };
  const played = playable(game, wishes);
  expect(played).toEqual({ ...wishes, cards: 6, jokers: 2 });
  expect(givenWay(game, wishes)).toEqual([
    "Jokers: 2 instead of 0, because of “Players: 9”.",
    "Cards in a hand: 6 instead of 7, because of “Players: 9”.",
  ]);
  expect(playable(game, { ...wishesOf(game, played), players: 4 })).toEqual(KURKKU);
  expect(wishesOf(game, { ...played, jokers: 3 }).jokers).toBe(3);
  expect(givenWay(game, KURKKU)).toEqual([]);
});

test("an option has no effect while the switch that it needs is off", () => {
  const needy = { ...game, needs: { forfeit: "queens" } };
  const effect = (queens: boolean) => hasEffect(needy, { queens }, { name: "forfeit" } as Option);
  expect([effect(true), effect(false)]).toEqual([true, false]);
});

test("a variant has its own course, and the standard one ends with what only the variant has", () => {
  const all = ["beat standard", "swap standard", "beat kurkku", "ace kurkku"].map((each) => {
    const [name, preset] = each.split(" ");
    return { name, preset } as LessonInfo;
  });
  const places = (preset: string) => courseOf(all, preset).map((each) => all.indexOf(each));
  expect([places("standard"), places("kurkku")]).toEqual([
    [0, 1, 3],
    [2, 3],
  ]);
});
