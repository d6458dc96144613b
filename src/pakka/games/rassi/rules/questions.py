"""The dealer's three questions."""

from dataclasses import dataclass
from functools import cache
from typing import Final, Literal, NamedTuple, TypeAlias

from pakka.engine.cards import JACK, KEEP, KING, RANK, SWAP, Cards, Move
from pakka.engine.dealing import Seats

Question: TypeAlias = Literal["free", "double", "redouble"]

# R3: the multiplier after a swap.
STAKES: Final[dict[Question, int]] = {"free": 1, "double": 2, "redouble": 4}
FACE_CARDS: Final = frozenset(card for card, rank in RANK.items() if JACK <= rank <= KING)


@dataclass(frozen=True, slots=True)
class Answered:
    seat: int
    question: Question
    swapped: bool
    type: Literal["answered"] = "answered"


make_answer = cache(Answered)  # there are only a few dozen different ones


class Ask(NamedTuple):
    question: Question
    seat: int


@cache
def opening_asks(order: Seats) -> tuple[Ask, ...]:
    """R3, R4: everyone is asked the first two questions, whatever they hold."""
    return (*(Ask("free", seat) for seat in order), *(Ask("double", seat) for seat in order))


def asks_after(asks: tuple[Ask, ...], swapped: bool) -> tuple[Ask, ...]:
    """R3: only those who doubled are asked to redouble."""
    question, seat = asks[0]
    return (*asks[1:], Ask("redouble", seat)) if swapped and question == "double" else asks[1:]


def is_free(hand: Cards) -> bool:
    """R3: a hand without a king, queen or jack."""
    return FACE_CARDS.isdisjoint(hand)


def open_answers(question: Question, hand: Cards) -> tuple[Move, ...]:
    return (KEEP,) if question == "free" and not is_free(hand) else (KEEP, SWAP)
