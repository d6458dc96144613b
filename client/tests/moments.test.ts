import { expect, test } from "vitest";
import { getGame } from "../src/games";
import { momentOf, pastMoments } from "../src/table/moments";
import { soundsOf } from "../src/table/narration";
import type { Scene } from "../src/table/playback";
import { recapText } from "../src/table/recap";
import type { GameEvent, Moment, ShownView } from "../src/wire";
import { frame, rassiView, ristiklappiView } from "./views";

const game = getGame("ristiklappi");
const name = (seat: number) => ["Aino", "Ilves", "Kettu", "Hirvi"][seat] ?? "";
const had = (round: number, kind: string, team = 0) => ({ round, kind, seats: [team, team + 2] });

function summary(view: ShownView, moments: Moment[], ...more: GameEvent[]): Scene {
  const events: GameEvent[] = [{ type: "round_ended", round: view.round }, ...more];
  const shown = { ...frame(1, view, events), moments };
  return { phase: "summary", frame: shown, view, before: view, events, still: false };
}

test("each named loss and a redoubled last trick has a sound of its own", () => {
  const heard = (view: ShownView, kind: string) =>
    soundsOf(getGame(view.game), summary(view, [had(1, kind)]));
  const kinds = ["lappi", "kortiton_lappi", "piss_lappi", "piss_game"];
  const all = [
    ...kinds.map((each) => heard(ristiklappiView(), each)),
    heard(rassiView(4), "redoubled"),
  ];
  expect(all.flat().map(([sound]) => sound)).toEqual([
    "lament",
    "blizzard",
    "thaw",
    "slops",
    "steam",
  ]);
});

test("a match that ends on a Lappi has the Lappi's sound, and then its own", () => {
  const heard = (winners: number[], moments: Moment[]) =>
    soundsOf(game, summary(ristiklappiView({ winners }), moments, { type: "match_won", winners }));
  expect(heard([1, 3], [had(1, "lappi")])).toEqual([
    ["lament", 0],
    ["defeat", 1600],
  ]);
  expect(heard([0, 2], [])).toEqual([["victory", 0]]);
});

test("a round's moment is its gravest, with all who had it", () => {
  const moments = [
    had(1, "piss_game"),
    had(1, "lappi", 1),
    had(2, "piss_game"),
    had(2, "piss_game", 1),
  ];
  expect([1, 2, 3].map((round) => momentOf(game.moments, moments, round))).toMatchObject([
    { kind: "lappi", seats: [1, 3] },
    { kind: "piss_game", seats: [0, 2, 1, 3] },
    undefined,
  ]);
});

test("a mark waits until its round's last trick has been seen", () => {
  const scene = summary(ristiklappiView({ round: 2 }), [had(1, "lappi"), had(2, "lappi")]);
  expect(pastMoments({ ...scene, phase: "held" })).toEqual([had(1, "lappi")]);
  expect(pastMoments(scene)).toHaveLength(2);
});

test("the recap has the winners, the scores and the moments", () => {
  const view = ristiklappiView({ round: 9, scores: [2, 5, 2, 5], winners: [1, 3] });
  const moments = [had(1, "piss_game", 1), had(3, "kortiton_lappi"), had(4, "piss_game", 1)];
  expect(recapText(game, { ...frame(1, view), moments }, name).split("\n")).toEqual([
    "Ristiklappi, 9 rounds",
    "Ilves and Hirvi win the match",
    "Ilves & Hirvi 5 · Aino & Kettu 2",
    "Kortiton Lappi: Aino & Kettu",
    "Piss game: Ilves & Hirvi ×2",
  ]);
});
