import type { LessonInfo } from "../wire";

/** A variant's own lessons. The standard course ends with those that only a variant has. */
export function courseOf(all: LessonInfo[], preset: string): LessonInfo[] {
  const own = all.filter((each) => each.preset === preset);
  if (preset !== "standard" && own.length > 0) return own;
  return all.filter((each) => each === all.find(({ name }) => name === each.name));
}
