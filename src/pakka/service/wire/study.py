"""Hints, replays and reviews, as our own client gets them."""

from dataclasses import dataclass

from pakka.coach.comparing import Alternative
from pakka.coach.grade import Grade
from pakka.coach.hints import Remark
from pakka.coach.luck import Breakdown
from pakka.coach.review import Mistake
from pakka.engine.options import Options
from pakka.service.wire.games import ShownView
from pakka.service.wire.public import Occupant
from pakka.service.wire.table import Frame


@dataclass
class TableHint:
    ply: int  # of the position that it is for
    move: str
    reason: Remark
    caution: Remark | None
    alternatives: list[Alternative]


@dataclass
class Study:
    """A match to replay or review. It holds nothing of a table but the names."""

    record: str  # in its plain form, to be sent back with each question about it
    game: str
    rules: Options
    seats: list[Occupant]  # with neither a name nor a bot, a person whom the record does not name
    sides: tuple[tuple[int, ...], ...]
    seat: int  # the one to show first: the reader's, if that is known
    rounds: int


@dataclass(frozen=True)
class ShownMistake(Mistake):
    view: ShownView  # so that the schema names the games' own views


@dataclass
class RoundReplay:
    """One round from one seat. Each list begins with the deal, and has an item for each move."""

    frames: list[Frame]  # `ply` counts the round's moves
    hands: list[tuple[tuple[str, ...], ...]]
    mistakes: list[ShownMistake]


@dataclass
class RoundFigures:
    scores: tuple[int, ...]  # after it
    mistakes: int
    cost: float  # of those mistakes


@dataclass
class ShownWeakness:
    theme: str
    lesson: str
    count: int
    cost: float


@dataclass
class Puzzle:
    id: str  # the same whenever its match is reviewed
    game: str
    record: str  # its last move is the mistake


@dataclass
class PuzzleStart:
    frames: list[Frame]  # from the start of the trick to the decision
    unseen: list[int]  # how many cards of each rank, from the twos to the aces


@dataclass
class PuzzleReply:
    frames: list[Frame]  # the move alone
    right: bool
    own: Alternative
    remarks: list[Remark]  # what speaks for the move, and its price
    alternatives: list[Alternative]  # the best first
    played: str  # in the match


@dataclass
class MatchGrade:
    """The little that a chart of many matches needs of a review."""

    grade: Grade | None  # None after too few decisions
    decisions: int
    mistakes: dict[str, int]  # by theme


@dataclass
class MatchReview:
    breakdown: Breakdown
    grade: Grade | None
    weaknesses: list[ShownWeakness]
    puzzles: list[Puzzle]
    decisions: int
    rounds: list[RoundFigures]
    costliest: list[ShownMistake]
    close_calls: list[ShownMistake]
