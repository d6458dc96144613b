"""What a move did, in the words that every game shares. Events are public: all seats get them."""

from dataclasses import dataclass
from typing import Literal, Protocol

from pakka.engine.cards import Card


class Event(Protocol):
    @property
    def type(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    from_stock: bool = False
    type: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: int
    type: Literal["trick_won"] = "trick_won"


@dataclass(frozen=True, slots=True)
class RoundEnded:
    round: int
    type: Literal["round_ended"] = "round_ended"


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    type: Literal["went_out"] = "went_out"


@dataclass(frozen=True, slots=True)
class Dealt:
    round: int
    dealer: int
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class MatchWon:
    winners: tuple[int, ...]
    type: Literal["match_won"] = "match_won"


SHARED_EVENTS = (Played, TrickWon, RoundEnded, WentOut, Dealt, MatchWon)
