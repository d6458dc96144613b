import { useObserved } from "../observable";
import { passedLessons } from "../preferences";
import { askToPersist } from "../storage/persistence";
import type { LessonInfo } from "../wire";

/** Which of a game's lessons this browser has been through. */
export function useProgress(game: string) {
  const all = useObserved(passedLessons);
  const id = ({ name }: LessonInfo) => `${game}/${name}`;
  return {
    hasPassed: (lesson: LessonInfo) => all.includes(id(lesson)),
    pass(lesson: LessonInfo) {
      passedLessons.set([...new Set([...passedLessons.get(), id(lesson)])]);
      askToPersist();
    },
  };
}
