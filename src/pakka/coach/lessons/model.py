"""What a lesson is made of. The learner sits at seat 0, and the other seats follow a script.

The catalogues hold the words, under `lesson.LESSON.title`, `.idea` and `.picture`; under
`lesson.LESSON.TASK` for a task; and under `lesson.LESSON.TASK.ANSWER` for the reply to a move.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from pakka.engine.options import Value
from pakka.engine.state import Scores

LEARNER: Final = 0
LOWEST: Final = "*"  # in a script: the first legal move


@dataclass(frozen=True, slots=True)
class Answer:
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
    answers: tuple[Answer, ...]  # together, every legal move
    top: str = ""
    options: Mapping[str, Value] = field(default_factory=dict)
    round: int = 1
    scores: Scores = ()  # from the earlier rounds


@dataclass(frozen=True, slots=True)
class Lesson:
    """One idea."""

    name: str
    tasks: tuple[Task, ...]
    picture: str  # a row of cards; `?` lies face down
    marked: tuple[int, ...] = ()  # places in the row to bring forward
    labels: str = ""  # one for each card, if any
