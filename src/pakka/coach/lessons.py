"""Lessons: short positions, played through the real rules.

The learner sits at seat 0, and the other seats follow a script.
The catalogues hold the words, under `lesson.LESSON.title`, `.idea` and `.picture`; under
`lesson.LESSON.TASK` for a task; and under `lesson.LESSON.TASK.KIND` for the reply to a move.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Final

from pakka.coach.stacked_deck import StackedDeck
from pakka.engine.cards import Move
from pakka.engine.errors import PakkaError
from pakka.engine.options import Value
from pakka.engine.position import Position, opening
from pakka.engine.registry import Part, find_game
from pakka.engine.state import Scores

LEARNER: Final = 0
LOWEST: Final = "*"  # in a script: the first legal move


@dataclass(frozen=True, slots=True)
class MoveKind:
    """One kind of move that the learner may make."""

    name: str
    moves: str
    then: str = ""  # the script that shows what comes of it
    right: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Task:
    """One decision. `moves`, `hands` and `top` tell the position, as for `StackedDeck`."""

    name: str
    dealer: int
    moves: str
    hands: tuple[str, ...]
    answers: tuple[MoveKind, ...]  # together, every legal move
    top: str = ""
    options: Mapping[str, Value] = field(default_factory=dict)
    round: int = 1
    scores: Scores = ()  # from the earlier rounds


@dataclass(frozen=True, slots=True)
class Lesson:
    """One idea of a game, with the tasks that practise it."""

    name: str
    tasks: tuple[Task, ...]
    picture: str  # a row of cards; `?` lies face down
    marked: tuple[int, ...] = ()  # places in the row to bring forward
    labels: str = ""  # one for each card, if any
    preset: str = "standard"  # the rules that it teaches; its tasks have them as their options

    def under(self, preset: str, options: Mapping[str, Value], *tasks: Task) -> "Lesson":
        """The same idea and words in a variant's course, with `tasks` if its own do not fit."""
        moved = tuple(replace(task, options=options) for task in tasks or self.tasks)
        return replace(self, tasks=moved, preset=preset)


LESSONS_PART: Part[tuple[Lesson, ...]] = Part("lessons")


def find_task(game_name: str, lesson_name: str, task_name: str, preset: str = "standard") -> Task:
    for lesson in LESSONS_PART.of(find_game(game_name)):
        for task in lesson.tasks:
            if (lesson.name, task.name, lesson.preset) == (lesson_name, task_name, preset):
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


def attempt(game_name: str, task: Task, move: Move) -> tuple[MoveKind, tuple[Position, ...]]:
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
