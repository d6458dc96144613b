"""A table as our own client follows it."""

from dataclasses import dataclass

from pakka.engine.errors import Params
from pakka.engine.options import Options
from pakka.engine.state import MatchState
from pakka.service.limits import Reaction
from pakka.service.pace import Pace
from pakka.service.tables.table import Status
from pakka.service.wire.games import GameEvent, GameView
from pakka.service.wire.setup import Plan


@dataclass
class SeatInfo:
    """As `Occupant`: a name, a bot level, both while a bot stands in, or neither."""

    name: str | None
    bot: str | None
    member: int | None
    present: bool
    wins: int  # in earlier matches of this run of rematches, and in this one once it is won


@dataclass
class WatcherInfo:
    member: int
    name: str
    present: bool
    claim: int | None  # the seat that they ask for
    may_decide: bool  # whether the reader may answer that claim


@dataclass
class ChatLine:
    id: int  # rises
    member: int
    name: str
    text: str | None
    reaction: Reaction | None


@dataclass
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


@dataclass
class Reason:
    code: str
    params: Params


@dataclass
class Frame:
    """The table after one move, as one reader sees it."""

    ply: int
    events: list[GameEvent]
    view: GameView
    state: MatchState
    closing: GameView | None  # if the move ended a round: that round, before the next deal
    barred: dict[str, Reason]  # in turn: each hand card and word that is not a legal move
    forced: str | None  # in turn: a move that may be made at once without telling anything (H3)


@dataclass
class Update:
    """News since the reader's cursor. One comes at least every few seconds, empty if need be."""

    ply: int  # with `stamp`, the cursor for the next poll; -1 before the deal
    stamp: str
    table: TableInfo | None  # null if unchanged
    frames: list[Frame]
    jump: bool  # the one frame does not follow from the cursor: show it without animation
    seconds_left: float | None  # on the turn clock
