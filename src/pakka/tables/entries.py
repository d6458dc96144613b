"""The entries of a table's log. They are a stored format: a change here needs a migration."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from pakka.tables.terms import Options, Pace, Reaction


@dataclass(frozen=True, slots=True)
class Seat:
    """Empty, a member's, a bot's, or with both a member's for whom the bot stands in."""

    member: int | None = None
    bot: str | None = None
    wins: int = 0  # at the tables of which this one is a rematch


@dataclass(frozen=True, slots=True)
class Opened:
    game: str
    rules: Options
    pace: Pace
    code: str
    share: str  # the id in replay links, which must not lead to the table itself
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Arrived:
    member: int  # the number by which the others know this person
    person: str
    name: str
    type: Literal["arrived"] = "arrived"


@dataclass(frozen=True, slots=True)
class Departed:
    member: int
    removed: bool = False
    type: Literal["departed"] = "departed"


@dataclass(frozen=True, slots=True)
class Seated:
    seats: tuple[Seat, ...]
    type: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class HostSet:
    member: int | None
    type: Literal["host_set"] = "host_set"


@dataclass(frozen=True, slots=True)
class RulesSet:
    rules: Options
    type: Literal["rules_set"] = "rules_set"


@dataclass(frozen=True, slots=True)
class TimingSet:
    pace: Pace
    clock: int | None
    type: Literal["timing_set"] = "timing_set"


@dataclass(frozen=True, slots=True)
class Claimed:
    member: int
    seat: int | None
    type: Literal["claimed"] = "claimed"


@dataclass(frozen=True, slots=True)
class Started:
    """A new match has one round and no moves. One taken from a record may have more."""

    dealer: int
    rounds: tuple[tuple[str, str], ...]  # deck and moves, written as in a record
    type: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    move: str
    deck: str | None = None  # of the next round, if this move ended one
    by_bot: bool = False
    type: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Undone:
    """Back to the position after `moves` moves of `round`."""

    round: int
    moves: int
    type: Literal["undone"] = "undone"


@dataclass(frozen=True, slots=True)
class Assisted:
    type: Literal["assisted"] = "assisted"


@dataclass(frozen=True, slots=True)
class Paused:
    by: str | None  # a name; None when the table paused itself, as everyone was away
    type: Literal["paused"] = "paused"


@dataclass(frozen=True, slots=True)
class Resumed:
    type: Literal["resumed"] = "resumed"


@dataclass(frozen=True, slots=True)
class Hurried:
    """Only bots are left, and they play on without pauses."""

    type: Literal["hurried"] = "hurried"


@dataclass(frozen=True, slots=True)
class Ended:
    type: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class Rematched:
    table: str
    type: Literal["rematched"] = "rematched"


@dataclass(frozen=True, slots=True)
class Said:
    member: int
    text: str | None = None
    reaction: Reaction | None = None
    type: Literal["said"] = "said"


Entry: TypeAlias = (
    Opened
    | Arrived
    | Departed
    | Seated
    | HostSet
    | RulesSet
    | TimingSet
    | Claimed
    | Started
    | Moved
    | Undone
    | Assisted
    | Paused
    | Resumed
    | Hurried
    | Ended
    | Rematched
    | Said
)

_JSON: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])


def encode(entry: Entry) -> str:
    return _JSON.dump_json(entry).decode()


def decode(text: str) -> Entry:
    return _JSON.validate_json(text)
