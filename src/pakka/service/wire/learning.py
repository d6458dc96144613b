"""Lessons, rule books and the score pad, for our own client."""

from dataclasses import dataclass

from pakka.coach.rulebook import RuleBook
from pakka.service.errors import Problem
from pakka.service.wire.games import GameResult, GameState, PadForm
from pakka.service.wire.table import Frame


@dataclass
class Book:
    book: RuleBook


@dataclass
class LessonInfo:
    name: str
    tasks: list[str]
    cards: list[str | None]  # its picture; null lies face down
    marked: tuple[int, ...]
    labels: list[str]
    preset: str


@dataclass
class Course:
    lessons: list[LessonInfo]


@dataclass
class TaskStart:
    frames: list[Frame]  # from the start of the trick to the learner's turn
    right: str  # a right move, for someone who is stuck


@dataclass
class TaskReply:
    frames: list[Frame]  # the move, and what comes of it
    answer: str  # the kind of move, which names the reply in the catalogues
    right: bool


@dataclass
class PadLine:
    dealer: int
    result: GameResult
    state: GameState  # after the round
    went_out: tuple[int, ...]


@dataclass
class PadResult:
    """What a pad's match comes to. The browser stores it, so that a tally counts nothing again."""

    counted: int  # rounds; any after these wait for an impossible one to be corrected
    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    went_home: list[int]
    heavy_losses: list[int]  # by seat: how many Lappis or the like it has had
    winners: tuple[int, ...]


@dataclass
class PadSheet:
    result: PadResult
    lines: list[PadLine]
    fault: Problem | None  # why the round after the last line is impossible
    still_in: tuple[int, ...]
    dealer: int  # of the next round
    form: PadForm  # what the form for a round offers under these rules
