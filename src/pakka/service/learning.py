"""Lessons and rule books. Nothing is stored: a request holds all that is needed."""

from collections.abc import Sequence
from itertools import pairwise

from pakka.coach import lessons
from pakka.coach.lessons import LEARNER, Lesson
from pakka.coach.rulebook import rule_book
from pakka.engine.cards import RANK
from pakka.engine.events import Played, TrickWon
from pakka.engine.options import Options
from pakka.engine.position import Position
from pakka.engine.registry import find_game
from pakka.service.frames import frame
from pakka.service.wire import learning as wire
from pakka.service.wire.table import Frame


def book(game: str, rules: Options, language: str) -> wire.Book:
    return wire.Book(rule_book(game, find_game(game).rules(rules), language))


def course(game: str) -> wire.Course:
    return wire.Course([_lesson_info(each) for each in lessons.LESSONS_PART.of(find_game(game))])


def start_task(game: str, lesson: str, task: str, preset: str = "standard") -> wire.TaskStart:
    found = lessons.find_task(game, lesson, task, preset)
    positions = _open_trick(lessons.lead_up(game, found))
    first = frame(len(positions[0].moves), positions[0], (), [], LEARNER)
    right = next(answer for answer in found.answers if answer.right)
    return wire.TaskStart([first, *_frames(positions)], right.moves.split()[-1])


def try_move(
    game: str, lesson: str, task: str, move: str, preset: str = "standard"
) -> wire.TaskReply:
    found = lessons.find_task(game, lesson, task, preset)
    answer, positions = lessons.attempt(game, found, move)
    return wire.TaskReply(_frames(positions), answer.name, answer.right)


def _lesson_info(lesson: Lesson) -> wire.LessonInfo:
    return wire.LessonInfo(
        name=lesson.name,
        tasks=[task.name for task in lesson.tasks],
        cards=[card if card in RANK else None for card in lesson.picture.split()],
        marked=lesson.marked,
        labels=lesson.labels.split(),
        preset=lesson.preset,
    )


def _open_trick(positions: Sequence[Position]) -> Sequence[Position]:
    """The last position, and before it those since the trick on the table began."""
    for start in range(len(positions) - 1, 0, -1):
        kinds = {type(event) for event in positions[start].events_since(positions[start - 1])}
        if Played not in kinds or TrickWon in kinds:
            return positions[start:]
    return positions


def _frames(positions: Sequence[Position]) -> list[Frame]:
    return [
        frame(len(after.moves), after, (before,), after.events_since(before), LEARNER)
        for before, after in pairwise(positions)
    ]
