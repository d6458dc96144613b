"""A table as our own client follows it."""

from dataclasses import dataclass

from pakka.engine.errors import Params
from pakka.engine.options import Options
from pakka.service.pace import Pace
from pakka.service.tables.chat import ChatLine
from pakka.service.tables.claims import ClaimState
from pakka.service.tables.play import Status
from pakka.service.wire.games import GameEvent, GameState, ShownView
from pakka.service.wire.setup import Plan


@dataclass
class SeatInfo:
    """As `Occupant`: a name, a bot level, both while a bot stands in, or neither."""

    name: str | None
    bot: str | None
    member: int | None
    arrival: int | None  # the player's place in the order in which they came
    present: bool
    wins: int  # in earlier matches of this run of rematches, and in this one once it is won


@dataclass
class WatcherInfo:
    member: int
    name: str
    present: bool
    displaced: bool  # their seat went to another browser, which has their name too


@dataclass
class ClaimInfo:
    """A request for a seat: the reader's own, or one that the reader may answer."""

    member: int
    name: str | None  # null for a new browser that says it is the seat's own player
    seat: int
    state: ClaimState


@dataclass
class UndoInfo:
    """A request to take a move back, for which the table is paused."""

    member: int
    awaited: list[int]  # the members who have yet to agree


@dataclass
class Offers:
    """What the reader can do now, by the type of the action. The client offers nothing else."""

    join: bool
    start: bool  # and with that, all else that the host does in the lobby
    watch: bool
    say: bool
    set_timing: bool
    pause: bool
    resume: bool
    take_back: bool
    leave: bool
    close: bool  # or open again
    delete: bool
    end: bool
    finish: bool
    rematch: bool
    deal_again: bool  # and with that, the other help at a practice table
    hint: bool  # and a take-back
    claim: list[int]  # seats
    stand_in: list[int]
    approve: list[int]  # members
    refuse: list[int]
    remove: list[int]


@dataclass
class TableInfo:
    """All of a table but its cards. The code, the rematch and the chat go to members alone."""

    id: str
    code: str | None
    share: str  # the id for replay links
    game: str
    rules: Options
    pace: Pace
    clock: int | None
    allows_help: bool
    plan: Plan
    status: Status
    seats: list[SeatInfo]
    watchers: list[WatcherInfo]
    left: list[WatcherInfo]  # those who have gone, if the reader can still remove them
    claims: list[ClaimInfo]
    offers: Offers
    one_device: bool  # the reader's device is shared by all the players
    seat: int | None  # the reader's; on one device, that of the player who is looking
    member: int | None  # the reader's; null for a spectator who has asked for nothing
    removed: bool  # the host sent the reader away
    closed: bool  # to newcomers
    stays_practice: bool  # its lone player has had help, so others can only watch
    host: int | None  # a member
    acting_host: int | None  # who has the controls now
    paused: bool
    paused_by: str | None  # null when the table paused itself, as players were away
    gathering: bool  # it is a rematch, paused until its players have come from the result
    undo_request: UndoInfo | None
    stalled: bool  # nobody has moved for long, so any player may let a bot play for anyone
    ended_early: bool
    only_bots_left: bool
    has_rematch: bool
    rematch: str | None  # the next table
    chat: list[ChatLine]
    chat_removed: tuple[int, ...]  # the members whose earlier lines are to be shown no more
    assisted: bool  # a hint, an undo or a known deck was used


@dataclass
class Reason:
    code: str
    params: Params


@dataclass
class Moment:
    """A loss to remember."""

    round: int
    kind: str
    seats: tuple[int, ...]  # that had it


@dataclass
class Handover:
    seat: int
    events: list[GameEvent]  # since that seat's last choice


@dataclass
class Frame:
    """The table after one move, as one reader sees it."""

    ply: int
    events: list[GameEvent]
    view: ShownView
    state: GameState
    moments: list[Moment]  # of the match so far
    closing: ShownView | None  # if the move ended a round: that round, before the next deal
    barred: dict[str, Reason]  # in turn, each illegal card and word; else, answers given ahead
    forced: str | None  # in turn: a move that may be made at once without revealing anything
    situation: str | None  # in turn: names a line to show in place of the game's usual one
    handover: Handover | None = None  # on one device, if a player must move next


@dataclass
class Update:
    """News since the reader's cursor. One comes at least every few seconds, empty if need be."""

    ply: int  # with `stamp`, the cursor for the next poll; -1 before the deal
    stamp: str
    table: TableInfo | None  # null if unchanged
    frames: list[Frame]
    jump: bool  # the one frame does not follow from the cursor: show it without animation
    seconds_left: float | None  # on the turn clock
    undoable: list[int]  # those of the reader's seats that have a move to take back
