"""Cards and moves. Both are plain strings, written as in G5 and G6."""

from collections.abc import Iterable
from typing import Final, TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Move: TypeAlias = str

JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
ACE: Final = 14

STOCK: Final = "stock"
KEEP: Final = "keep"
SWAP: Final = "swap"

SUITS: Final = "CDHS"
RANK_NAMES: Final = dict(enumerate((*map(str, range(2, JACK)), "J", "Q", "K", "A"), start=2))
PACK: Final[Cards] = tuple(name + suit for name in RANK_NAMES.values() for suit in SUITS)
JOKERS: Final[Cards] = ("X1", "X2", "X3")

# R2: a joker is an ace in every respect.
RANK: Final[dict[Card, int]] = {
    name + suit: number for number, name in RANK_NAMES.items() for suit in SUITS
} | dict.fromkeys(JOKERS, ACE)

MOVES: Final[tuple[Move, ...]] = (*PACK, *JOKERS, STOCK, KEEP, SWAP)
ORDER: Final[dict[Move, int]] = {move: place for place, move in enumerate(MOVES)}


def rank(card: str) -> int:
    """2 to 10, then jack 11, queen 12, king 13, and ace or joker 14."""
    try:
        return RANK[card]
    except (KeyError, TypeError):
        raise ValueError(f"{card!r} is not a card") from None


def in_order(cards: Iterable[Card]) -> Cards:
    """G6: by rank, then by suit."""
    return tuple(sorted(cards, key=ORDER.__getitem__))


def without(hand: Cards, card: Card) -> Cards:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
