"""Lessons: short positions, played through the real rules."""

from dataclasses import replace
from functools import cache

from pakka.coach.lessons.model import LOWEST, Answer, Lesson, Task
from pakka.coach.lessons.stacking import StackedDeck
from pakka.engine.cards import Move
from pakka.engine.errors import PakkaError
from pakka.engine.position import Position, opening
from pakka.engine.registry import Part, find_game

LESSONS_PART: Part[tuple[Lesson, ...]] = Part("lessons")


def find_task(game_name: str, lesson_name: str, task_name: str) -> Task:
    for lesson in LESSONS_PART.of(find_game(game_name)):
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
    state = game.first_state(rules)
    state = replace(state, scores=task.scores or state.scores)
    dealt = opening(game, rules, task.dealer, deck.cards, state)
    return _played(dealt._replace(number=task.round), deck.moves)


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
