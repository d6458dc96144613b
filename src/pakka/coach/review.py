"""A review: each of a seat's decisions against the hint that it would have got."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from pakka.bots import LevelBot, Strategy, strategy_of
from pakka.bots.network.model import shipped_model
from pakka.coach import hints
from pakka.coach.grade import YARDSTICKS, Grade, grade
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
SHOWN_DIGITS: Final = 2  # of a value, after the decimal mark
COSTLIEST: Final = 5  # mistakes that a review shows
THEMES: Final = 3  # kinds of mistake that a review leads with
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
    caution: Remark | None  # a price of the better move, which its reason does not tell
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


class Decision:
    """A position with a choice. One pass of the network serves to judge any number of its moves."""

    def __init__(self, view: View) -> None:
        self.view, self._model = view, shipped_model(view.game)
        self._matters = bool(self._model.network.stake(view))  # if not, judging needs no pass

    @cached_property
    def _utilities_and_values(self) -> tuple[dict[Move, float], dict[Move, float]]:
        return self._model.utilities_and_values(self.view)

    @property
    def values(self) -> dict[Move, float]:
        return self._utilities_and_values[1]

    @cached_property
    def best(self) -> Move:
        """The hint's move."""
        ratings = self._model.network.narrow(self.view, self._utilities_and_values[0])
        return LevelBot("hard", 0, lambda _view: ratings).choose(self.view)

    def judge(self, move: Move) -> Verdict:
        view = self.view
        if not self._matters or hints.kind(view, move) == hints.kind(view, self.best):
            return Verdict(move, 0.0, False)
        values, least = self.values, least_mistake(view)
        loss = max(0.0, values[self.best] - values[move])
        # No move is a mistake beside one that is none, and whose value looks no higher.
        shown = round(values[move], SHOWN_DIGITS)
        no_higher = (m for m in view.legal_moves if round(values[m], SHOWN_DIGITS) <= shown)
        return Verdict(self.best, loss, all(self._gap(each) > least for each in no_higher))

    def _gap(self, move: Move) -> float:
        """How far it falls short of the best: in this round or for the match, whichever is less."""
        return min(each[self.best] - each[move] for each in self._utilities_and_values)

    def loss_of(self, strategy: Strategy) -> float:
        """What a bot would lose here: the mean over the moves that it rates highest."""
        ratings = strategy(self.view)
        highest = max(ratings.values())
        losses = [self.judge(move).loss for move in ratings if ratings[move] == highest]
        return sum(losses) / len(losses)


def judge(view: View, move: Move) -> Verdict:
    return Decision(view).judge(move)


class Review:
    """A review is given its match a position at a time, so that a server can work in between."""

    def __init__(self, record: Record, seat: int) -> None:
        game = find_game(record.game)
        HINTS_PART.require(game)
        self.seat = checked_seat(seat, game.seats(record.rules))
        self.rounds: list[RoundReview] = []
        self._game = record.game
        self._before: Position | None = None
        self._bots = {
            level: strategy_of(game, level) for level in YARDSTICKS if level in game.parts
        }
        self._bots_losses = dict.fromkeys(YARDSTICKS, 0.0)  # in this seat's positions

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
        round, decision = self.rounds[-1], Decision(view)
        better, loss, is_mistake = decision.judge(move)
        for level, strategy in self._bots.items():
            self._bots_losses[level] += decision.loss_of(strategy)
        round.decisions += 1
        round.loss += loss
        if is_mistake or loss > CLOSE * least_mistake(view):
            fault, reason = hints.difference(view, move, better, is_mistake=is_mistake)
            why = reason, hints.caution(view, better, reason), fault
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
    def grade(self) -> Grade | None:
        return joint_grade([self])

    @property
    def costs(self) -> dict[str, float]:
        """The seat's own and each yardstick's, in the network's units, so that games add up."""
        unit = shipped_model(self._game).network.unit
        losses = {"cost": sum(round.loss for round in self.rounds), **self._bots_losses}
        return {name: loss / unit for name, loss in losses.items()}

    @property
    def mistakes(self) -> list[Mistake]:
        return _costliest_first(each for round in self.rounds for each in round.mistakes)

    @property
    def close_calls(self) -> list[Mistake]:
        """Something to think about, for a player who made few mistakes or none."""
        found = _costliest_first(each for round in self.rounds for each in round.close_calls)
        return found[: max(0, FEWEST - len(self.mistakes))]


def joint_grade(reviews: Sequence[Review]) -> Grade | None:
    """One grade for several matches, of any games."""
    totals = (sum(each.costs[name] for each in reviews) for name in ("cost", *YARDSTICKS))
    return grade(sum(each.decisions for each in reviews), *totals)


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
