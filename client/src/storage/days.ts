// The days whose deals this browser has played, as all of its tabs share them.

import { withClearFailure } from "./clearFailure";
import { reading, type Stores, writing } from "./database";
import { blankDay, type Day } from "./day";
import { askToPersist } from "./persistence";

export const loadDays = () => withClearFailure(reading(({ days }) => days.getAll()));

export const loadDay = async (date: string) =>
  (await withClearFailure(reading(({ days }) => days.get(date)))) ?? blankDay(date);

/** Applies `change` to the day as it is stored now, and says whether that changed it. */
export function changeDay(
  date: string,
  change: (day: Day, stores: Stores<"readwrite">) => Day | Promise<Day>,
): Promise<boolean> {
  async function save(stores: Stores<"readwrite">) {
    const before = (await stores.days.get(date)) ?? blankDay(date);
    const after = await change(before, stores);
    if (after !== before) await stores.days.put(after);
    return after !== before;
  }
  askToPersist();
  return withClearFailure(writing(save));
}
