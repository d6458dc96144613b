"""The people at a table: what they ask for, the seats that they have had, and what they say."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pakka.service.limits import Reaction
from pakka.service.tables.entries import News


class SeatClaim(NamedTuple):
    seat: int
    at: float
    closed: Literal["refused", "lapsed"] | None = None  # it lapses when the seat changes hands


class Member(NamedTuple):
    """A person at this table, seated or watching. The others know them by `id` and `name` alone."""

    id: int
    person: str
    name: str  # empty for someone who has only asked for their own seat
    claim: SeatClaim | None = None


class FormerSeat(NamedTuple):
    """A seat that someone has left or lost."""

    seat: int
    at: float
    wins: int
    was_host: bool = False
    may_return: bool = False


@dataclass(frozen=True, slots=True)
class ChatLine:
    """A line of the chat, or news of the table. It keeps the label that it was said under."""

    id: int  # rises
    member: int | None  # null for news
    name: str
    number: int | None = None  # among those who then had the same name, by arrival
    watching: bool = False
    text: str | None = None
    reaction: Reaction | None = None
    news: News | None = None
