"""A Ristiklappi trick, and what taking it does to a team."""

from dataclasses import dataclass
from typing import Final

from pakka.engine.cards import ACE, JACK, KING, PACK, QUEEN, RANK, Card, Cards
from pakka.games.ristiklappi.rules.options import RistiklappiRules

# K1: the card points of each rank that has any.
RANK_POINTS: Final = {ACE: 11, 10: 10, KING: 4, QUEEN: 3, JACK: 2}
POINTS: Final[dict[Card, int]] = {card: RANK_POINTS.get(RANK[card], 0) for card in PACK}


@dataclass(frozen=True, slots=True)
class RistiklappiTrick:
    leader: int
    late: bool  # K5: the stock was empty when the trick began
    cards: Cards  # clockwise from the leader
    from_stock: tuple[int, ...]  # the seats that played `stock`
    winner: int  # so far, while the trick is open

    @property
    def seats(self) -> tuple[int, ...]:
        """Who played each of `cards`."""
        return tuple((self.leader + n) % 4 for n in range(len(self.cards)))

    @property
    def points(self) -> int:
        return sum(map(POINTS.__getitem__, self.cards))


def begin(leader: int, stock: Cards) -> RistiklappiTrick:
    return RistiklappiTrick(leader, not stock, (), (), leader)


def add(trick: RistiklappiTrick, seat: int, card: Card, from_stock: bool) -> RistiklappiTrick:
    """K2: the last card of the rank that was led wins."""
    cards = (*trick.cards, card)
    return RistiklappiTrick(
        trick.leader,
        trick.late,
        cards,
        (*trick.from_stock, seat) if from_stock else trick.from_stock,
        seat if RANK[card] == RANK[cards[0]] else trick.winner,
    )


def led(trick: RistiklappiTrick) -> int:
    return RANK[trick.cards[0]]


def holds(trick: RistiklappiTrick, rank: int) -> bool:
    return rank in map(RANK.__getitem__, trick.cards)


def queens_dirty(rules: RistiklappiRules, trick: RistiklappiTrick) -> bool:
    """K9: a queen taken early dirties, whoever played it. K15: only with `queens`."""
    return rules.queens and not trick.late


def dirties(rules: RistiklappiRules, trick: RistiklappiTrick) -> bool:
    return queens_dirty(rules, trick) and holds(trick, QUEEN)


def cleans(trick: RistiklappiTrick) -> bool:
    """K10: a king taken late cleans, unless a queen was led."""
    return trick.late and holds(trick, KING) and led(trick) != QUEEN
