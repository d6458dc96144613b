"""Three players get two cards each. In turn, each plays one or passes; the leader may not pass.

It has what the real games lack: a word of its own for a move, a round that ends with cards still
in hand, and a rule that remembers something from one round to the next.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pakka.engine.cards import ORDER, Cards, in_order, without
from pakka.engine.dealing import deal_out, left_of, replaced
from pakka.engine.errors import IllegalMove
from pakka.engine.events import Played
from pakka.engine.options import Rules, number
from pakka.engine.state import MatchState
from pakka.engine.view import View

PASS = "pass"
SEATS = (0, 1, 2)


@dataclass(frozen=True)
class PutkiRules(Rules):
    target: int = number(5, low=1, high=20)


@dataclass(frozen=True)
class PutkiState(MatchState):
    last_taker: int | None = None


@dataclass(frozen=True)
class PutkiResult:
    taker: int


@dataclass(frozen=True)
class PutkiSummary:
    result: PutkiResult


@dataclass(frozen=True, repr=False)
class PutkiView(View):
    game: Literal["putki"]
    rules: PutkiRules
    previous: PutkiSummary | None
    moves: tuple[str, ...]


class PutkiRound(NamedTuple):
    rules: PutkiRules
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards
    moves: tuple[str, ...] = ()

    plainly_forced = False

    @property
    def turn(self):
        return (self.dealer + 1 + len(self.moves)) % 3 if len(self.moves) < 3 else None

    @property
    def legal_moves(self):
        return () if self.turn is None else self.hands[self.turn] + (PASS,) * bool(self.moves)

    def play(self, move):
        hand = self.hands[self.turn]
        hands = replaced(self.hands, self.turn, hand if move == PASS else without(hand, move))
        return self._replace(hands=hands, moves=(*self.moves, move))

    def refusal(self, move):
        return IllegalMove("leader_must_play")

    def events(self, move, after):
        return [] if move == PASS else [Played(self.turn, move)]

    def summary(self):
        highest = max((move for move in self.moves if move != PASS), key=ORDER.get)
        return PutkiSummary(
            PutkiResult((left_of(SEATS, self.dealer) + self.moves.index(highest)) % 3)
        )


def deal(rules, seats, dealer, deck):
    dealt, stock = deal_out(deck, seats, dealer, 2)
    return PutkiRound(rules, dealer, tuple(in_order(dealt[seat]) for seat in SEATS), stock)


def settle(rules, state, result):
    prize = 2 if result.taker == state.last_taker else 1
    points = tuple(prize * (seat == result.taker) for seat in SEATS)
    scores = tuple(state.scores[seat] + points[seat] for seat in SEATS)
    winners = tuple(seat for seat in SEATS if scores[seat] >= rules.target)
    return PutkiState(scores, points, winners=winners, last_taker=result.taker)


def view(round, number, previous, state, seat):
    return PutkiView(
        game="putki",
        seat=seat,
        turn=round.turn,
        hand=() if seat is None else round.hands[seat],
        legal_moves=round.legal_moves if seat == round.turn else (),
        rules=round.rules,
        scores=state.scores,
        winners=state.winners,
        previous=previous,
        round=number,
        dealer=round.dealer,
        hand_sizes=tuple(map(len, round.hands)),
        stock=len(round.stock),
        moves=round.moves,
    )
