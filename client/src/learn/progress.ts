import { useObserved } from "../observable";
import { preference } from "../preferences";
import { askToPersist } from "../storage/persistence";
import type { LessonInfo } from "../wire";

export const passed = preference<string[]>("lessons", []);

/** Which of a game's lessons this browser has been through. */
export function useProgress(game: string) {
  const all = useObserved(passed);
  const id = ({ name }: LessonInfo) => `${game}/${name}`;
  return {
    hasPassed: (lesson: LessonInfo) => all.includes(id(lesson)),
    pass(lesson: LessonInfo) {
      passed.set([...new Set([...passed.get(), id(lesson)])]);
      askToPersist();
    },
  };
}
