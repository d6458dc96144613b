"""The score pad, for our own client. The browser keeps the rounds, and the service scores them."""

from dataclasses import dataclass

from pakka.engine.options import Options
from pakka.service.errors import Problem
from pakka.service.wire import RequestBody
from pakka.service.wire.games import GameResult, PadNote


@dataclass
class PadRequest(RequestBody):
    game: str
    rules: Options
    dealer: int  # of the first round
    rounds: list[PadNote]


@dataclass
class PadLine:
    dealer: int
    result: GameResult
    scores: tuple[int, ...]  # by seat, after the round
    went_out: tuple[int, ...]


@dataclass
class PadSheet:
    lines: list[PadLine]
    fault: Problem | None  # why the round after the last line is impossible; the rest wait for it
    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    still_in: tuple[int, ...]
    winners: tuple[int, ...]
    dealer: int  # of the next round
