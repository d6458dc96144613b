"""A sensible beginner, who plays the trick on the table, counts nothing and plans nothing."""

from pakka.bots import Ratings
from pakka.engine.cards import QUEEN, RANK, STOCK, Card
from pakka.games.ristiklappi.bots.counting import (
    escapes_lappi,
    partner_is_winning,
    still_to_play,
    takes_over,
)
from pakka.games.ristiklappi.rules.trick import POINTS, add, cleans, dirties, queens_dirty
from pakka.games.ristiklappi.rules.view import RistiklappiView

DIRT = 30  # in card points: more than any one card brings
ESCAPING_LAPPI = 5  # the first points of a team, where a Lappi costs extra


def rate(view: RistiklappiView) -> Ratings:
    rate_card = _follow if view.trick.cards else _lead
    return {move: rate_card(view, move) for move in view.legal_moves if move != STOCK}


def _lead(view: RistiklappiView, card: Card) -> float:
    """Lead from the longest rank, the cheaper the better, and no queen while it dirties."""
    if RANK[card] == QUEEN and queens_dirty(view.rules, view.trick):
        return -DIRT
    return sum(RANK[held] == RANK[card] for held in view.hand) - POINTS[card] / 10


def _follow(view: RistiklappiView, card: Card) -> float:
    """Take the trick if it can be taken. Give points only to one that is already won."""
    assert view.turn is not None
    trick = add(view.trick, view.turn, card, from_stock=False)
    pile = view.piles[trick.winner % 2]
    worth = trick.points + 1
    if pile.clean and dirties(view.rules, trick):
        worth -= DIRT
    elif not pile.clean and cleans(trick):
        worth += DIRT
    if escapes_lappi(view, pile, trick.points):
        worth += ESCAPING_LAPPI
    if not partner_is_winning(view):
        return worth if takes_over(view, card) else -worth
    return min(worth, -POINTS[card]) if still_to_play(view) else worth
