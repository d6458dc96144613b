"""The entries of a table's log. They are a stored format: a change here needs a migration.

Each is stored as a JSON object, with its tag in the field `type`.
"""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from msgspec import Struct, json

from pakka.engine.options import Options
from pakka.service.limits import Reaction
from pakka.service.pace import Pace

# What the table is told. Each is about one person, who left, became the host, and so on.
News: TypeAlias = Literal[
    "left", "removed", "host", "seat_taken", "seat_given", "seat_back", "undone", "not_undone"
]


class Seat(Struct, frozen=True):
    """Empty, a member's, a bot's, or with both a member's for whom the bot stands in."""

    member: int | None = None
    bot: str | None = None
    wins: int = 0  # at the tables of which this one is a rematch


class Opened(Struct, frozen=True, tag="opened"):
    game: str
    rules: Options
    pace: Pace
    code: str
    share: str  # the id in replay links, which must not lead to the table itself


class Arrived(Struct, frozen=True, tag="arrived"):
    member: int  # the number by which the others know this person
    person: str
    name: str  # empty for someone who has only asked for their own seat


class Departed(Struct, frozen=True, tag="departed"):
    member: int
    removed: bool = False


class SeatsSet(Struct, frozen=True, tag="seated"):
    seats: tuple[Seat, ...]


class HostSet(Struct, frozen=True, tag="host_set"):
    member: int | None


class RulesSet(Struct, frozen=True, tag="rules_set"):
    rules: Options


class TimingSet(Struct, frozen=True, tag="timing_set"):
    pace: Pace
    clock: int | None


class HelpSet(Struct, frozen=True, tag="help_set"):
    """Whether hints and take-backs are allowed among people."""

    allowed: bool


class Claimed(Struct, frozen=True, tag="claimed"):
    member: int
    seat: int | None


class Refused(Struct, frozen=True, tag="refused"):
    """The answer to this member's claim was no."""

    member: int


class Displaced(Struct, frozen=True, tag="displaced"):
    """This member's seat has just gone to another browser, and they may take it back."""

    member: int
    seat: int


class Returned(Struct, frozen=True, tag="returned"):
    """This member has just taken their seat back, which each person can do once."""

    member: int


class Closed(Struct, frozen=True, tag="closed"):
    """The table takes no newcomers, or takes them again."""

    closed: bool


class Away(Struct, frozen=True, tag="away"):
    """When this rematch was opened, the player had been away from the last match since `since`."""

    member: int
    since: float


class Unlisted(Struct, frozen=True, tag="unlisted"):
    """This person's lists leave the table out, unless they take a seat at it again."""

    person: str


class Announced(Struct, frozen=True, tag="announced"):
    news: News
    name: str


class Started(Struct, frozen=True, tag="started"):
    """A new match has one round and no moves. One taken from a record may have more."""

    dealer: int
    rounds: tuple[tuple[str, str], ...]  # deck and moves, written as in a record


class Moved(Struct, frozen=True, tag="moved"):
    seat: int
    move: str
    deck: str | None = None  # of the next round, if this move ended one
    by_bot: bool = False


class Undone(Struct, frozen=True, tag="undone"):
    """Back to the position after `moves` moves of `round`."""

    round: int
    moves: int


class UndoAsked(Struct, frozen=True, tag="undo_asked"):
    """It follows a pause, and lasts as long as that."""

    member: int


class UndoAgreed(Struct, frozen=True, tag="undo_agreed"):
    member: int


class Assisted(Struct, frozen=True, tag="assisted"):
    """A player has had a hint, an undo or a known deck."""


class Paused(Struct, frozen=True, tag="paused"):
    by: str | None  # a name; None when the table paused itself, as players were away
    for_everyone: bool = False  # a rematch waits for all its players, and not just for one


class Resumed(Struct, frozen=True, tag="resumed"):
    """The pause is over."""


class Hurried(Struct, frozen=True, tag="hurried"):
    """Only bots are left, and they play on without pauses."""


class Ended(Struct, frozen=True, tag="ended"):
    """The match was ended before anyone had won."""


class Rematched(Struct, frozen=True, tag="rematched"):
    table: str


class Said(Struct, frozen=True, tag="said"):
    member: int
    text: str | None = None
    reaction: Reaction | None = None


class ChatRemoved(Struct, frozen=True, tag="chat_removed"):
    """What this member has said is no longer shown, and their `Said` entries are made blank."""

    member: int


# The entries that each part of a table applies.
SettingsEntry: TypeAlias = RulesSet | TimingSet | HelpSet
RosterEntry: TypeAlias = (
    Arrived
    | Departed
    | SeatsSet
    | HostSet
    | Claimed
    | Refused
    | Displaced
    | Returned
    | Closed
    | Away
    | Unlisted
)
ChatEntry: TypeAlias = Said | Announced | ChatRemoved
PlayEntry: TypeAlias = Moved | Undone | UndoAsked | UndoAgreed | Paused | Resumed | Hurried | Ended

Change: TypeAlias = SettingsEntry | RosterEntry | ChatEntry | PlayEntry | Assisted | Rematched
Entry: TypeAlias = Opened | Started | Change

_DECODER: Final[json.Decoder[Entry]] = json.Decoder(Entry)


def encode(entry: Entry) -> str:
    return json.encode(entry).decode()


def decode(text: str) -> Entry:
    return _DECODER.decode(text)


def erasures(entries: Iterable[Entry]) -> dict[str, str]:
    """For `Append.erased`: the beginning of the lines that these entries remove, and a blank."""
    blanks = (encode(Said(each.member)) for each in entries if isinstance(each, ChatRemoved))
    return {blank[: blank.index('"text"')]: blank for blank in blanks}
