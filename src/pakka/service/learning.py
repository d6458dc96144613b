"""Lessons and rule books. Nothing is stored: a request holds all that is needed."""

from pakka.coach import lessons
from pakka.coach.lessons import LEARNER, Lesson
from pakka.coach.rulebook import rule_book
from pakka.engine.cards import RANK
from pakka.engine.options import Options
from pakka.engine.registry import find_game
from pakka.service.frames import frames_between, trick_so_far
from pakka.service.wire import learning as wire


def book(game: str, rules: Options, language: str) -> wire.Book:
    return wire.Book(rule_book(game, find_game(game).rules(rules), language))


def course(game: str) -> wire.Course:
    return wire.Course([_lesson_info(each) for each in lessons.LESSONS_PART.of(find_game(game))])


def start_task(game: str, lesson: str, task: str, preset: str = "standard") -> wire.TaskStart:
    found = lessons.find_task(game, lesson, task, preset)
    frames = trick_so_far(lessons.lead_up(game, found), LEARNER)
    right = next(answer for answer in found.answers if answer.right)
    return wire.TaskStart(frames, right.moves.split()[-1])


def try_move(
    game: str, lesson: str, task: str, move: str, preset: str = "standard"
) -> wire.TaskReply:
    found = lessons.find_task(game, lesson, task, preset)
    answer, positions = lessons.attempt(game, found, move)
    return wire.TaskReply(frames_between(positions, LEARNER), answer.name, answer.right)


def _lesson_info(lesson: Lesson) -> wire.LessonInfo:
    return wire.LessonInfo(
        name=lesson.name,
        tasks=[task.name for task in lesson.tasks],
        cards=[card if card in RANK else None for card in lesson.picture.split()],
        marked=lesson.marked,
        labels=lesson.labels.split(),
        preset=lesson.preset,
    )
