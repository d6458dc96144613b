import { expect, test } from "vitest";
import { trends } from "../src/history/trends";

const twice = (mistakes: Record<string, number>, decisions = 100) =>
  Array(2).fill({ grade: null, decisions, mistakes });

test("the clearest change each way is named", () => {
  const earlier = twice({ stock: 5, queens: 9, kings: 3 });
  const later = twice({ kings: 4, leading: 5 });
  expect(trends([...earlier, ...later])).toEqual({ shrinking: "queens", growing: "leading" });
});

test("a change that chance or longer matches explain is not named", () => {
  expect(trends([...twice({ kings: 3 }), ...twice({ kings: 2 })])).toEqual({});
  expect(trends([...twice({ kings: 3 }), ...twice({ kings: 15 }, 500)])).toEqual({});
});

test("three matches show no trend", () => {
  expect(trends([...twice({ queens: 9 }), ...twice({})].slice(1))).toEqual({});
});
