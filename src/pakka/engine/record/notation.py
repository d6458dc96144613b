"""Cards and moves as people write them, in a record or at the prompt."""

import re
from collections.abc import Iterator
from typing import Final

from pakka.engine.cards import JOKERS, MOVES, RANK_NAMES, Card, Move

RANKS: Final = {name.lower(): rank for rank, name in RANK_NAMES.items()} | {"t": 10}
SUIT_SPELLINGS: Final = {"C": "c♣♧", "D": "d♦♢", "H": "h♥♡", "S": "s♠♤"}

_SPELLINGS: Final[dict[str, Move]] = {move.lower(): move for move in MOVES} | {
    spelling: RANK_NAMES[rank] + suit
    for name, rank in RANKS.items()
    for suit, signs in SUIT_SPELLINGS.items()
    for sign in signs
    for spelling in (name + sign, sign + name)
}
# Emoji selectors after a suit, and the zero-width marks that pasting leaves behind.
_INVISIBLE: Final = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]")
_SIGNS: Final = "".join(SUIT_SPELLINGS.values())
# A rank and a suit with spaces between them are one word; anything else ends at a separator.
_WORD: Final = re.compile(
    rf"(?:{'|'.join(RANKS)})\s++[{_SIGNS}](?![^\s,;])|[^\s,;]++", re.IGNORECASE
)


def words(text: str) -> Iterator[str]:
    """The cards and moves in `text`, still as they were written."""
    return (found[0] for found in _WORD.finditer(_INVISIBLE.sub("", text)))


def parse_move(word: str, word_moves: tuple[Move, ...] = ()) -> Move | None:
    """The card or move that one of `words` names: `10h`, `TH`, `10 ♥` and `♡10` are all `10H`."""
    lowered = word.lower()
    if lowered in word_moves:
        return lowered
    return _SPELLINGS.get(lowered) or _SPELLINGS.get("".join(lowered.split()))


def pretty(card: Card) -> str:
    """The card for a reader: `10♥`. A joker has no suit, and keeps its number."""
    return card if card in JOKERS else card[:-1] + SUIT_SPELLINGS[card[-1]][1]
