"""A round of Ristiklappi, from the deal to the thirteenth trick."""

from dataclasses import dataclass
from typing import NamedTuple

from pakka.engine.cards import KING, RANK, STOCK, Card, Cards, Move, in_order, without
from pakka.engine.dealing import Seats, deal_out, left_of, replaced
from pakka.engine.errors import IllegalMove
from pakka.engine.events import Event, Played, TrickWon
from pakka.games.ristiklappi.rules import scoring
from pakka.games.ristiklappi.rules.bars import barred_ranks
from pakka.games.ristiklappi.rules.events import Cleaned, Dirtied, Drew, TurnedUp
from pakka.games.ristiklappi.rules.options import SEATS, TRICKS, RistiklappiRules
from pakka.games.ristiklappi.rules.scoring import Pile, RistiklappiResult
from pakka.games.ristiklappi.rules.trick import RistiklappiTrick, add, begin


@dataclass(frozen=True, slots=True)
class RistiklappiSummary:
    tricks: tuple[RistiklappiTrick, ...]
    result: RistiklappiResult


class RistiklappiRound(NamedTuple):
    rules: RistiklappiRules
    dealer: int
    hands: tuple[Cards, ...]
    received: tuple[Cards, ...]  # every card that came to each hand, in the order it came
    stock: Cards
    tricks: tuple[RistiklappiTrick, ...]
    trick: RistiklappiTrick
    piles: tuple[Pile, Pile]
    kings: int  # played so far
    turned_up: tuple[TurnedUp, ...]
    turn: int | None
    legal_moves: tuple[Move, ...]

    @property
    def plainly_forced(self) -> bool:
        return len(self.tricks) == TRICKS - 1

    def play(self, move: Move) -> "RistiklappiRound":
        seat = self.turn
        assert seat is not None
        if move == STOCK:
            return self._play_stock(seat)
        hand, received, stock = without(self.hands[seat], move), self.received, self.stock
        if stock and len(hand) < self.rules.refill:  # K3: a short hand draws at once
            hand = in_order((*hand, stock[0]))
            received = replaced(received, seat, (*received[seat], stock[0]))
            stock = stock[1:]
        return self._lay(seat, move, False, replaced(self.hands, seat, hand), received, stock)

    def _play_stock(self, seat: int) -> "RistiklappiRound":
        """K4: the top card must be played. K8: unless it is barred, when it goes to the hand."""
        card, stock = self.stock[0], self.stock[1:]
        bars = barred_ranks(self.rules, self.tricks, self.trick, self.kings)
        if RANK[card] not in bars:
            return self._lay(seat, card, True, self.hands, self.received, stock)
        hand = in_order((*self.hands[seat], card))
        return self._replace(
            hands=replaced(self.hands, seat, hand),
            received=replaced(self.received, seat, (*self.received[seat], card)),
            stock=stock,
            turned_up=(*self.turned_up, TurnedUp(seat, card, bars[RANK[card]], len(self.tricks))),
            legal_moves=tuple(held for held in hand if RANK[held] not in bars),
        )

    def _lay(
        self,
        seat: int,
        card: Card,
        from_stock: bool,
        hands: tuple[Cards, ...],
        received: tuple[Cards, ...],
        stock: Cards,
    ) -> "RistiklappiRound":
        trick, tricks, piles = add(self.trick, seat, card, from_stock), self.tricks, self.piles
        kings = self.kings + (RANK[card] == KING)
        turn = (seat + 1) % 4
        if turn == trick.leader:
            turn = trick.winner  # G4: the winner leads next
            pile = scoring.take(self.rules, piles[turn % 2], trick)
            piles = (piles[0], pile) if turn % 2 else (pile, piles[1])
            tricks, trick = (*tricks, trick), begin(turn, stock)
        return RistiklappiRound(
            self.rules,
            self.dealer,
            hands,
            received,
            stock,
            tricks,
            trick,
            piles,
            kings,
            self.turned_up,
            turn if len(tricks) < TRICKS else None,
            open_moves(self.rules, hands[turn], tricks, trick, kings),
        )

    def refusal(self, move: Move) -> IllegalMove:
        if move != STOCK:
            return IllegalMove(
                barred_ranks(self.rules, self.tricks, self.trick, self.kings)[RANK[move]]
            )
        if not self.rules.blind:  # K16: the stock is never played
            return IllegalMove("no_blind")
        if any(up.seat == self.turn and up.trick == len(self.tricks) for up in self.turned_up):
            return IllegalMove("stock_already_turned")
        return IllegalMove("stock_share_used" if self.stock else "stock_empty")

    def events(self, move: Move, after: "RistiklappiRound") -> list[Event]:
        seat = self.turn
        assert seat is not None
        if len(after.turned_up) > len(self.turned_up):
            return [after.turned_up[-1]]
        from_stock = move == STOCK
        events: list[Event] = [Played(seat, self.stock[0] if from_stock else move, from_stock)]
        if not from_stock and len(after.stock) < len(self.stock):
            events.append(Drew(seat))
        if len(after.tricks) > len(self.tricks):
            winner = after.tricks[-1].winner
            team = winner % 2
            events.append(TrickWon(winner))
            if after.piles[team].dirt != self.piles[team].dirt:
                events.append(Cleaned(team) if after.piles[team].clean else Dirtied(team))
        return events

    def summary(self) -> RistiklappiSummary:
        return RistiklappiSummary(self.tricks, scoring.result(self.rules, self.piles))


def open_moves(
    rules: RistiklappiRules,
    hand: Cards,
    tricks: tuple[RistiklappiTrick, ...],
    trick: RistiklappiTrick,
    kings: int,
) -> tuple[Move, ...]:
    """K2: any card that is not barred. K4: `stock`, for a hand smaller than the tricks left."""
    bars = barred_ranks(rules, tricks, trick, kings)
    cards = tuple(card for card in hand if RANK[card] not in bars) if bars else hand
    return (*cards, STOCK) if rules.blind and len(hand) < TRICKS - len(tricks) else cards


def deal(rules: RistiklappiRules, seats: Seats, dealer: int, deck: Cards) -> RistiklappiRound:
    dealt, stock = deal_out(deck, seats, dealer, rules.deal)
    hands = tuple(in_order(dealt[seat]) for seat in SEATS)
    leader = left_of(seats, dealer)
    trick = begin(leader, stock)
    return RistiklappiRound(
        rules=rules,
        dealer=dealer,
        hands=hands,
        received=hands,
        stock=stock,
        tricks=(),
        trick=trick,
        piles=(Pile(), Pile()),
        kings=0,
        turned_up=(),
        turn=leader,
        legal_moves=open_moves(rules, hands[leader], (), trick, 0),
    )


def outcome_of(summary: RistiklappiSummary, seat: int) -> str:
    return summary.result.outcomes[seat % 2]
