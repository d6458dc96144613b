import { expect, onTestFinished, test } from "vitest";
import { getGame, hasGame, loadGamePads } from "../../src/games";

test("a game is known only if it has a folder", () => {
  expect(["rassi", "marjapussi", "constructor"].map(hasGame)).toEqual([true, false, false]);
});

test("a game without a pad is left off the pad page", async () => {
  expect([...(await loadGamePads()).keys()]).toContain("rassi");
  const game = getGame("rassi");
  const { loadPad } = game;
  onTestFinished(() => void Object.assign(game, { loadPad }));
  game.loadPad = undefined;
  const pads = await loadGamePads();
  expect([pads.has("rassi"), pads.has("ristiklappi")]).toEqual([false, true]);
});
