"""A round of Rassi: the questions, then the tricks."""

from dataclasses import dataclass
from typing import NamedTuple

from pakka.engine.cards import RANK, SWAP, Card, Cards, Move, in_order, without
from pakka.engine.dealing import Seats, clockwise, deal_out, left_of, replaced
from pakka.engine.errors import IllegalMove
from pakka.engine.events import Event, Played, TrickWon
from pakka.games.rassi.rules import questions, scoring
from pakka.games.rassi.rules.options import RassiRules
from pakka.games.rassi.rules.questions import STAKES, Answered, Ask
from pakka.games.rassi.rules.scoring import RassiResult
from pakka.games.rassi.rules.trick import RassiTrick, add, begin, last_ranks, open_cards


@dataclass(frozen=True, slots=True)
class RassiSummary:
    tricks: tuple[RassiTrick, ...]
    result: RassiResult
    multipliers: tuple[int, ...]


class RassiRound(NamedTuple):
    rules: RassiRules
    dealer: int
    playing: Seats  # the seats that were dealt in
    hands: tuple[Cards, ...]
    thrown: tuple[Cards, ...]  # each seat's swapped hands, one after another
    stock: Cards
    asks: tuple[Ask, ...]  # still to be answered
    answers: tuple[Answered, ...]
    multipliers: tuple[int, ...]
    tricks: tuple[RassiTrick, ...]
    trick: RassiTrick
    turn: int | None
    legal_moves: tuple[Move, ...]

    @property
    def plainly_forced(self) -> bool:
        """The last trick, or a card under the highest where ducking is not allowed."""
        highest = self.trick.highest
        under = highest is not None and RANK[self.legal_moves[-1]] < RANK[highest]
        return len(self.tricks) == self.rules.cards - 1 or (under and not self.rules.duck)

    def play(self, move: Move) -> "RassiRound":
        return self._answer(move == SWAP) if self.asks else self._lay(move)

    def _answer(self, swapped: bool) -> "RassiRound":
        question, seat = self.asks[0]
        hands, thrown, stock, multipliers = self.hands, self.thrown, self.stock, self.multipliers
        size = self.rules.cards
        if swapped:
            thrown = replaced(thrown, seat, thrown[seat] + hands[seat])
            hands, stock = replaced(hands, seat, in_order(stock[:size])), stock[size:]
            multipliers = (*multipliers[:seat], STAKES[question], *multipliers[seat + 1 :])
        # R5: the questions stop once the stock has no whole hand left
        asks = questions.asks_after(self.asks, swapped) if len(stock) >= size else ()
        return RassiRound(
            self.rules,
            self.dealer,
            self.playing,
            hands,
            thrown,
            stock,
            asks,
            (*self.answers, questions.make_answer(seat, question, swapped)),
            multipliers,
            self.tricks,
            self.trick,
            *first_turn(asks, hands, self.trick.leader),
        )

    def _lay(self, card: Card) -> "RassiRound":
        seat, tricks, rules = self.turn, self.tricks, self.rules
        assert seat is not None
        hands = replaced(self.hands, seat, without(self.hands[seat], card))
        trick = add(
            self.trick, seat, card, last_ranks(rules) if len(tricks) == rules.cards - 1 else RANK
        )
        turn = left_of(self.playing, seat)
        if turn == trick.leader:
            turn = trick.winner  # G4: the winner leads next
            tricks, trick = (*tricks, trick), begin(turn)
        return RassiRound(
            self.rules,
            self.dealer,
            self.playing,
            hands,
            self.thrown,
            self.stock,
            (),
            self.answers,
            self.multipliers,
            tricks,
            trick,
            turn if len(tricks) < rules.cards else None,
            open_cards(hands[turn], trick.highest, rules.duck),
        )

    def refusal(self, move: Move) -> IllegalMove:
        if self.asks:
            return IllegalMove("hand_not_free" if move == SWAP else "answer_first")
        highest = self.trick.highest
        if move not in RANK or highest is None:
            return IllegalMove("no_question")
        if RANK[self.legal_moves[-1]] < RANK[highest]:
            return IllegalMove("must_play_lowest", card=highest)
        return IllegalMove("must_beat_or_duck" if self.rules.duck else "must_beat", card=highest)

    def events(self, move: Move, after: "RassiRound") -> list[Event]:
        if self.asks:
            return [after.answers[-1]]
        assert self.turn is not None
        events: list[Event] = [Played(self.turn, move)]
        if len(after.tricks) > len(self.tricks):
            events.append(TrickWon(after.tricks[-1].winner))
        return events

    def summary(self) -> RassiSummary:
        last = self.tricks[-1]
        assert last.highest is not None
        result = scoring.result(
            self.rules, last.winner, last.highest, self.multipliers[last.winner]
        )
        return RassiSummary(self.tricks, result, self.multipliers)


def barred_ahead(round: RassiRound, seat: int) -> dict[Move, IllegalMove]:
    """R3: a hand with a king, queen or jack will not be able to swap for free."""
    barred = Ask("free", seat) in round.asks and not questions.is_free(round.hands[seat])
    return {SWAP: IllegalMove("hand_not_free")} if barred else {}


def first_turn(
    asks: tuple[Ask, ...], hands: tuple[Cards, ...], leader: int
) -> tuple[int, tuple[Move, ...]]:
    """Who moves, and how they may, before any card has been played."""
    if not asks:
        return leader, hands[leader]
    question, seat = asks[0]
    return seat, questions.open_answers(question, hands[seat])


def deal(rules: RassiRules, seats: Seats, dealer: int, deck: Cards) -> RassiRound:
    dealt, stock = deal_out(deck, seats, dealer, rules.cards)
    hands = tuple(in_order(dealt.get(seat, ())) for seat in range(rules.players))
    order = clockwise(seats, dealer + 1)
    may_swap = rules.swaps and len(stock) >= rules.cards  # R13, R5: else nobody is asked
    asks = questions.opening_asks(order) if may_swap else ()
    turn, legal_moves = first_turn(asks, hands, order[0])
    return RassiRound(
        rules=rules,
        dealer=dealer,
        playing=seats,
        hands=hands,
        thrown=((),) * rules.players,
        stock=stock,
        asks=asks,
        answers=(),
        multipliers=(1,) * rules.players,
        tricks=(),
        trick=begin(order[0]),
        turn=turn,
        legal_moves=legal_moves,
    )


def outcome_of(summary: RassiSummary, seat: int) -> str:
    if seat != summary.result.loser:
        return "escaped"
    by_multiplier = {1: "took_last", 2: "took_last_doubled", 4: "took_last_redoubled"}
    return by_multiplier[summary.multipliers[seat]]
