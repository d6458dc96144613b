"""Lessons: short positions, played through the real rules."""

from functools import cache
from typing import Final

from pakka.cards import Move
from pakka.errors import PakkaError
from pakka.games import find_game
from pakka.lessons import rassi, ristiklappi
from pakka.lessons.model import LOWEST, Answer, Lesson, Task
from pakka.lessons.stacking import StackedDeck
from pakka.position import Position, opening

COURSES: Final[dict[str, tuple[Lesson, ...]]] = {
    "ristiklappi": ristiklappi.LESSONS,
    "rassi": rassi.LESSONS,
}


def find_task(game_name: str, lesson_name: str, task_name: str) -> Task:
    for lesson in COURSES[find_game(game_name).name]:
        for task in lesson.tasks:
            if (lesson.name, task.name) == (lesson_name, task_name):
                return task
    raise PakkaError("no_lesson")


@cache
def lead_up(game_name: str, task: Task) -> tuple[Position, ...]:
    """Each position from the deal to the learner's decision."""
    game = find_game(game_name)
    rules = game.rules(task.options)
    deck = StackedDeck(game, rules, task.dealer, task.moves.split(), task.hands, task.top.split())
    dealt = opening(game_name, rules, task.dealer, deck.cards)
    standing = dealt.standing._replace(
        number=task.round, scores=task.scores or dealt.standing.scores
    )
    return _played(dealt._replace(standing=standing), deck.moves)


def attempt(game_name: str, task: Task, move: Move) -> tuple[Answer, tuple[Position, ...]]:
    """What kind of move it is, and each position from the decision to the end of its script."""
    decision = lead_up(game_name, task)[-1]
    for answer in task.answers:
        if move in answer.moves.split():
            return answer, _played(decision, [move, *answer.then.split()])
    raise decision.refusal(move)


def _played(position: Position, moves: list[Move]) -> tuple[Position, ...]:
    positions = [position]
    for move in moves:
        position = position.play(position.round.legal_moves[0] if move == LOWEST else move)
        positions.append(position)
    return tuple(positions)
