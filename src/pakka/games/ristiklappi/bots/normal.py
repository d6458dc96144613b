"""A club player, who counts the cards and weighs what each move wins against what it spends.

Every weight is in card points.
"""

from typing import Final

from pakka.bots import Ratings
from pakka.bots.odds import chance_of_none
from pakka.engine.cards import KING, QUEEN, RANK, STOCK
from pakka.games.ristiklappi.bots.counting import (
    escapes_lappi,
    partner_is_winning,
    still_to_play,
    unseen,
)
from pakka.games.ristiklappi.rules.scoring import HALF, Pile
from pakka.games.ristiklappi.rules.trick import RANK_POINTS, dirties, holds, led, queens_dirty
from pakka.games.ristiklappi.rules.view import RistiklappiView

DIRT: Final = 20.0  # taking a queen early, while there is still hope of a king
CLEANING: Final = 40.0  # taking the king that makes a dirty team's points count
MAJORITY: Final = 10.0  # passing 60
ESCAPING_LAPPI: Final = 2.0  # escaping a graded Lappi, for each trick that has gone by
LEAD: Final = 8.0  # leading the next trick
LATER_CARD: Final = 2.0  # what each player still to come adds to the trick
QUEEN_THREAT: Final = 0.2  # the share of the time that a held queen is dropped on a trick

SPARE_KING: Final = 6.0  # a king in hand, in case of a queen
NEEDED_KING: Final = 16.0  # a king in hand, for a team that is dirty
SPARE_QUEEN: Final = 4.0  # a queen in hand, to drop on clean opponents
OWN_POINTS: Final = 0.3  # the share of a card's points that it is expected to bring home later
CONTROL: Final = (3.0, 2.0, 1.2, 0.6)  # a card to lead or match with, by the unseen of its rank


def rate(view: RistiklappiView) -> Ratings:
    table = Appraisal(view)
    ranks = {RANK[move] for move in view.legal_moves if move != STOCK}
    worth = {rank: table.trick_worth(rank) - table.worth_in_hand(rank) for rank in ranks}
    ratings = {move: worth[RANK[move]] for move in view.legal_moves if move != STOCK}
    if STOCK in view.legal_moves and not table.stock_may_dirty_partner():
        ratings[STOCK] = table.stock_worth()
    return ratings


class Appraisal:
    """The table as the seat in turn sees it, counted once for all its moves."""

    def __init__(self, view: RistiklappiView) -> None:
        assert view.turn is not None
        trick = view.trick
        self.view = view
        self.ours, self.theirs = view.piles[view.turn % 2], view.piles[1 - view.turn % 2]
        self.unseen = unseen(view)
        self.hidden = sum(self.unseen.values())
        self.led = led(trick) if trick.cards else None
        self.points = trick.points
        self.queens_dirty = queens_dirty(view.rules, trick)
        self.has_queen, self.has_king = dirties(view.rules, trick), holds(trick, KING)
        # The cards that each later player can choose from: an opponent, the partner, an opponent.
        self.reach = [view.hand_sizes[seat] + (view.stock > 0) for seat in still_to_play(view)]
        self.match_odds = self._odds(self.led) if self.led else (0.0, 0.0)
        self.their_queen = 1 - self._none(QUEEN, sum(self.reach[::2]))
        self.partners_queen = 1 - self._none(QUEEN, sum(self.reach[1::2]))

    def trick_worth(self, rank: int, from_stock: bool = False) -> float:
        """What the team expects to gain from this trick, if a card of `rank` goes into it."""
        if from_stock and self.led in (None, rank):
            unmatched, partner_last = self._odds(rank, turned_up=1)
        else:
            unmatched, partner_last = self.match_odds if self.led else self._odds(rank)
        holding = self.led in (None, rank) or partner_is_winning(self.view)
        chance = partner_last + unmatched * holding
        gain = self._worth_to(self.ours, rank, self.their_queen)
        loss = self._worth_to(self.theirs, rank, self.partners_queen)
        return chance * gain - (1 - chance) * loss

    def worth_in_hand(self, rank: int) -> float:
        """What a card of `rank` may still do if it is kept."""
        worth = CONTROL[min(self.unseen[rank], 3)] + OWN_POINTS * RANK_POINTS.get(rank, 0)
        if rank == KING and not self.ours.clean:
            return worth + NEEDED_KING
        if rank == KING and self.queens_dirty:
            return worth + SPARE_KING
        if rank == QUEEN and self.queens_dirty and self.theirs.clean:
            return worth + SPARE_QUEEN
        return worth

    def stock_may_dirty_partner(self) -> bool:
        """Whether the stock may turn up a queen on a trick that the clean partner is winning."""
        at_stake = self.ours.clean and not self.has_queen and partner_is_winning(self.view)
        return self.queens_dirty and at_stake and self.unseen[QUEEN] > 0

    def stock_worth(self) -> float:
        """The mean over the cards that the stock may turn up."""
        # It spends no card from the hand, but neither does it bring a fresh one (K3, K4).
        forgoes_draw = len(self.view.hand) <= self.view.rules.refill
        total = sum(
            count * (self.trick_worth(rank, True) - forgoes_draw * self.worth_in_hand(rank))
            for rank, count in self.unseen.items()
            if count
        )
        return total / self.hidden

    def _worth_to(self, pile: Pile, rank: int, queen_to_come: float) -> float:
        """What the trick, with a card of `rank` in it, is worth to the team that takes it."""
        points = self.points + RANK_POINTS.get(rank, 0)
        worth = points + LEAD + LATER_CARD * len(self.reach)
        if pile.points <= HALF < pile.points + points:
            worth += MAJORITY
        if escapes_lappi(self.view, pile, points):
            worth += ESCAPING_LAPPI * len(self.view.tricks)
        if not self.queens_dirty:
            cleans = (self.has_king or rank == KING) and self.led != QUEEN
            return worth + CLEANING * (cleans and not pile.clean)
        dirt = 1.0 if self.has_queen or rank == QUEEN else QUEEN_THREAT * queen_to_come
        return worth - DIRT * dirt * pile.clean

    def _odds(self, rank: int, turned_up: int = 0) -> tuple[float, float]:
        """The chances that nobody later can match `rank`, and that the partner is the last to."""
        unmatched = self._none(rank, sum(self.reach), turned_up)
        after_partner = self._none(rank, sum(self.reach[2:]), turned_up)
        return unmatched, after_partner - self._none(rank, sum(self.reach[1:]), turned_up)

    def _none(self, rank: int, cards: int, turned_up: int = 0) -> float:
        return chance_of_none(self.unseen[rank] - turned_up, self.hidden - turned_up, cards)
