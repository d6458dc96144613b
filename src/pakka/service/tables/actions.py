"""What a person can ask of a table, besides a seat and a move."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pakka.engine.options import Options
from pakka.service.limits import Reaction
from pakka.service.pace import Pace
from pakka.service.wire import RequestBody


@dataclass
class SetRules(RequestBody):
    """Host, in the lobby. Fewer players removes empty seats first, then bots, never people."""

    type: Literal["set_rules"]
    rules: Options


@dataclass
class SetTiming(RequestBody):
    """Host, at any time."""

    type: Literal["set_timing"]
    pace: Pace
    clock: int | None  # seconds for a turn


@dataclass
class SwapSeats(RequestBody):
    """Host, in the lobby."""

    type: Literal["swap_seats"]
    seats: tuple[int, int]


@dataclass
class SetBot(RequestBody):
    """Host, in the lobby: put a bot in a seat that no person has, or with null empty it."""

    type: Literal["set_bot"]
    seat: int
    level: str | None


@dataclass
class Remove(RequestBody):
    """Host: send a guest away for good. Once play has begun, a bot takes their seat."""

    type: Literal["remove"]
    member: int
    with_chat: bool = False


@dataclass
class Leave(RequestBody):
    """Give up one's seat, to a bot once play has begun, and with it the host's controls."""

    type: Literal["leave"]


@dataclass
class Watch(RequestBody):
    """Come to the table by name without a seat, in order to chat."""

    type: Literal["watch"]
    name: str


@dataclass
class Claim(RequestBody):
    """Ask for one's own seat from a new browser, or during play for a bot's. Null withdraws."""

    type: Literal["claim"]
    seat: int | None
    name: str | None = None  # needed for a bot's seat, unless the table has it already


@dataclass
class Decide(RequestBody):
    """Answer a claim: the seat's holder may, and the host may for a bot or someone long gone."""

    type: Literal["decide"]
    member: int
    approve: bool


@dataclass
class StandIn(RequestBody):
    """Any player: let a bot play for someone who is away, or for oneself. The host: for anyone."""

    type: Literal["stand_in"]
    seat: int


@dataclass
class TakeBack(RequestBody):
    """Take one's seat back: from a bot that stands in, or once from a browser that was given it."""

    type: Literal["take_back"]


@dataclass
class Pause(RequestBody):
    """Any player. Beginning a rematch that still waits lets bots stand in for the missing."""

    type: Literal["pause"]
    paused: bool


@dataclass
class End(RequestBody):
    """Host: end the match with the standings as they are."""

    type: Literal["end"]


@dataclass
class Finish(RequestBody):
    """Any player, when only bots are left in the match: play it out at once."""

    type: Literal["finish"]


@dataclass
class Rematch(RequestBody):
    """Any player, after the match: deal another at a new table, with these seats and their wins."""

    type: Literal["rematch"]


@dataclass
class Undo(RequestBody):
    """At a practice table: take back one's last choice."""

    type: Literal["undo"]


@dataclass
class DealAgain(RequestBody):
    """At a practice table: go back to the start of a round, with the same cards."""

    type: Literal["deal_again"]
    round: int | None = None  # by default the running one


@dataclass
class Say(RequestBody):
    type: Literal["say"]
    text: str


@dataclass
class React(RequestBody):
    type: Literal["react"]
    reaction: Reaction


Action: TypeAlias = (
    SetRules
    | SetTiming
    | SwapSeats
    | SetBot
    | Remove
    | Leave
    | Watch
    | Claim
    | Decide
    | StandIn
    | TakeBack
    | Pause
    | End
    | Finish
    | Rematch
    | Undo
    | DealAgain
    | Say
    | React
)
