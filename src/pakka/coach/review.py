"""A review: each of a seat's decisions against the hint that it would have got."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple

from pakka.bots.network.model import shipped_model
from pakka.coach import hints
from pakka.coach.hints import HINTS_PART, Remark, Theme
from pakka.engine.cards import Move
from pakka.engine.dealing import checked_seat
from pakka.engine.position import Position
from pakka.engine.record import Record
from pakka.engine.registry import find_game
from pakka.engine.replay import positions
from pakka.engine.state import MatchState, Scores
from pakka.engine.view import View

# A gap is a mistake only beyond so many times its root mean square error in such a position.
# docs/strength.md has the reasons, and how often a move that was no worse is still called one.
ERROR_MARGIN: Final = 0.8
MARGIN_PER_ERROR: Final = 1.5  # more, for each unit of error: large errors have long tails
SMALLEST_MISTAKE: Final = (
    0.05  # of the network's unit: a smaller gap is no mistake, however certain
)
COSTLIEST: Final = 5  # mistakes that a review shows
THEMES: Final = 3  # kinds of mistake that a review leads with
EXAMPLES: Final = 3  # positions to try again, of each kind
FEWEST: Final = 3  # with fewer mistakes than this, close calls make up the number
CLOSE: Final = 0.25  # the share of a mistake's least gap below which a decision is not worth a look


class Verdict(NamedTuple):
    better: Move
    loss: float  # in the game's points; never below 0
    is_mistake: bool


@dataclass(frozen=True)
class Mistake:
    """A costly decision. A close call has the same fields, but is too uncertain to be a mistake."""

    view: View  # all that the player knew
    state: MatchState
    moves_before: int  # in that round
    played: Move
    better: Move
    gain: float
    reason: Remark  # for the better move
    fault: Remark | None  # of the played one


class Weakness(NamedTuple):
    """The mistakes of one kind, the costliest first."""

    theme: Theme
    mistakes: list[Mistake]

    @property
    def cost(self) -> float:
        return sum(mistake.gain for mistake in self.mistakes)


@dataclass(slots=True)
class RoundReview:
    scores: Scores  # after it
    decisions: int
    loss: float  # over all its decisions, those within the error too
    mistakes: list[Mistake]
    close_calls: list[Mistake]

    @property
    def cost(self) -> float:
        return sum(mistake.gain for mistake in self.mistakes)


def least_mistake(view: View) -> float:
    """The gap that a mistake must exceed here."""
    model = shipped_model(view.game)
    scale = model.network.unit * model.network.stake(view)
    error = model.value_errors[model.network.stage(view)] / model.network.unit
    return scale * max(error * (ERROR_MARGIN + MARGIN_PER_ERROR * error), SMALLEST_MISTAKE)


def judge(view: View, move: Move) -> Verdict:
    better, model = hints.best_move(view), shipped_model(view.game)
    if hints.kind(view, move) == hints.kind(view, better) or not model.network.stake(view):
        return Verdict(move, 0.0, False)
    values = model.values(view)
    loss, least = max(0.0, values[better] - values[move]), least_mistake(view)
    if loss <= least:
        return Verdict(better, loss, False)
    utilities = model.utilities(view)  # the move must be worse for the match too
    return Verdict(better, loss, utilities[better] - utilities[move] > least)


class Review:
    """A review is given its match a position at a time, so that a server can work in between."""

    def __init__(self, record: Record, seat: int) -> None:
        game = find_game(record.game)
        HINTS_PART.require(game)
        self.seat = checked_seat(seat, game.seats(record.rules))
        self.rounds: list[RoundReview] = []
        self._before: Position | None = None

    def see(self, position: Position) -> None:
        before, self._before = self._before, position
        if before is None or not position.moves:
            return
        if len(position.moves) == 1:  # a round that was only dealt is not listed
            self.rounds.append(RoundReview(position.state.scores, 0, 0.0, [], []))
        self.rounds[-1].scores = position.state.scores
        if before.turn == self.seat and hints.has_choice(view := before.view(self.seat)):
            self._add_decision(before, view, position.moves[-1])

    def _add_decision(self, position: Position, view: View, move: Move) -> None:
        round, (better, loss, is_mistake) = self.rounds[-1], judge(view, move)
        round.decisions += 1
        round.loss += loss
        if is_mistake or loss > CLOSE * least_mistake(view):
            why = hints.merit(view, better, move), hints.fault(view, move, better)
            found = round.mistakes if is_mistake else round.close_calls
            moves_before = len(position.moves)
            found.append(Mistake(view, position.state, moves_before, move, better, loss, *why))

    @property
    def decisions(self) -> int:
        return sum(round.decisions for round in self.rounds)

    @property
    def average_loss(self) -> float:
        return sum(round.loss for round in self.rounds) / max(1, self.decisions)

    @property
    def mistakes(self) -> list[Mistake]:
        return _costliest_first(each for round in self.rounds for each in round.mistakes)

    @property
    def close_calls(self) -> list[Mistake]:
        """Something to think about, for a player who made few mistakes or none."""
        found = _costliest_first(each for round in self.rounds for each in round.close_calls)
        return found[: max(0, FEWEST - len(self.mistakes))]


def weaknesses(mistakes: Iterable[Mistake]) -> list[Weakness]:
    """What to work on: the few kinds that cost most."""
    by_theme: dict[Theme, list[Mistake]] = {}
    for each in _costliest_first(mistakes):
        by_theme.setdefault(theme_of(each.view, each.played, each.better), []).append(each)
    return sorted(map(Weakness._make, by_theme.items()), key=lambda each: -each.cost)[:THEMES]


def theme_of(view: View, played: Move, better: Move) -> Theme:
    return HINTS_PART.of(find_game(view.game)).theme(view, played, better)


def _costliest_first(mistakes: Iterable[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda mistake: -mistake.gain)


def review(record: Record, seat: int) -> Review:
    reviewed = Review(record, seat)
    for position in positions(record):
        reviewed.see(position)
    return reviewed
