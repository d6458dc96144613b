"""Today's deals, for our own client."""

from dataclasses import dataclass

from pakka.coach.grade import GradeName
from pakka.service.wire.study import Puzzle
from pakka.service.wire.table import Frame


@dataclass
class DailyTurn:
    moves: str  # every seat's so far, to be stored and sent back with the next move
    frames: list[Frame]  # up to the player's turn, or to the end
    rounds: int  # the most that are played


@dataclass
class DailyResult:
    """The browser stores it. A score is the points of one's own side, and of the others in all."""

    scores: dict[str, tuple[int, int]]  # by game
    hard: dict[str, tuple[int, int]]  # what `hard` made from the same seat
    grade: GradeName | None  # of all the games together; None after too few decisions


@dataclass
class DailyReview:
    result: DailyResult
    puzzles: list[Puzzle]
