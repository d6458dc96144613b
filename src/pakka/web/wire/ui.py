"""What only our own client reads and sends. Private: any release may change it."""

from dataclasses import dataclass

from pydantic import Field

from pakka.errors import Params
from pakka.games.options import Option
from pakka.tables.actions import Request
from pakka.tables.terms import DEFAULT_PACE, Name, Options, Pace, Reaction, Status
from pakka.web.wire.games import GameEvent, GameView
from pakka.web.wire.public import Problem


@dataclass(frozen=True, slots=True)
class GameSetup:
    name: str
    options: tuple[Option, ...]
    presets: dict[str, Options]  # each with every option written out


@dataclass(frozen=True, slots=True)
class Setup:
    """The defaults and limits, so that the client repeats none of them."""

    games: list[GameSetup]
    levels: tuple[str, ...]
    default_level: str
    default_pace: Pace
    name_length: int
    chat_length: int
    needs_password: bool
    public_url: str | None  # where guests reach this server, if not at the page's own address


@dataclass(frozen=True, slots=True)
class Token:
    token: str


class PlanRequest(Request):
    game: str
    rules: Options
    pace: Pace
    people: int = Field(ge=0, le=100)


@dataclass(frozen=True, slots=True)
class Plan:
    """What a choice of rules comes to."""

    seats: int
    sides: tuple[tuple[int, ...], ...]  # the seats that win or lose together
    minutes: int


class PracticeRequest(Request):
    """A table that plays on against bots from the end of a record. It counts as assisted."""

    record: str
    seat: int
    name: Name
    bots: dict[int, str] = Field(default={})
    pace: Pace = DEFAULT_PACE
    password: str | None = None


class CodeRequest(Request):
    code: str


@dataclass(frozen=True, slots=True)
class Found:
    table: str


class QrRequest(Request):
    text: str = Field(max_length=500)


@dataclass(frozen=True, slots=True)
class Qr:
    rows: list[str]  # "1" for a dark module; without the quiet zone


@dataclass(frozen=True, slots=True)
class SeatInfo:
    """As `Occupant`: a name, a bot level, both while a bot stands in, or neither."""

    name: str | None
    bot: str | None
    member: int | None
    present: bool
    wins: int  # in earlier matches of this run of rematches, and in this one once it is won


@dataclass(frozen=True, slots=True)
class WatcherInfo:
    member: int
    name: str
    present: bool
    claim: int | None  # the seat that they ask for
    may_decide: bool  # whether the reader may answer that claim


@dataclass(frozen=True, slots=True)
class ChatLine:
    id: int  # rises
    member: int
    name: str
    text: str | None
    reaction: Reaction | None


@dataclass(frozen=True, slots=True)
class TableInfo:
    """All of a table but its cards, as one reader sees it."""

    id: str
    code: str
    share: str  # the id for replay links
    game: str
    rules: Options
    pace: Pace
    clock: int | None
    plan: Plan
    status: Status
    seats: list[SeatInfo]
    watchers: list[WatcherInfo]
    seat: int | None  # the reader's
    member: int | None  # the reader's; null for a nameless spectator
    removed: bool  # the host sent the reader away
    host: int | None  # the member who has the controls now
    paused: bool
    paused_by: str | None  # null when the table paused itself, as everyone was away
    ended_early: bool
    only_bots_left: bool
    rematch: str | None  # the next table
    chat: list[ChatLine]
    practice: bool  # no second person has ever sat here
    assisted: bool  # a hint, an undo or a known deck was used, so nobody else can join


@dataclass(frozen=True, slots=True)
class Reason:
    code: str
    params: Params


@dataclass(frozen=True, slots=True)
class Frame:
    """The table after one move, as one reader sees it."""

    ply: int
    events: list[GameEvent]
    view: GameView
    closing: GameView | None  # if the move ended a round: that round, before the next deal
    barred: dict[str, Reason]  # in turn: each hand card and word that is not a legal move
    forced: str | None  # in turn: a move that may be made at once without telling anything (H3)


@dataclass(frozen=True, slots=True)
class Update:
    """News since the reader's cursor. One comes at least every few seconds, empty if need be."""

    ply: int  # with `stamp`, the cursor for the next poll; -1 before the deal
    stamp: str
    table: TableInfo | None  # null if unchanged
    frames: list[Frame]
    jump: bool  # the one frame does not follow from the cursor: show it without animation
    seconds_left: float | None  # on the turn clock


class Hello(Request):
    """A socket's first message. Each later one is a `MoveRequest`."""

    token: str | None
    ply: int | None = None
    stamp: str = ""


@dataclass(frozen=True, slots=True)
class Answer:
    """To a move sent on a socket. Moves are answered in their order."""

    refusal: Problem | None  # null once the move is committed


@dataclass(frozen=True, slots=True)
class Farewell:
    """A socket's last message, if the server closes it for a reason."""

    error: Problem
