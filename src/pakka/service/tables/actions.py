"""What a person can ask of a table, besides a seat and a move."""

import re
from typing import TypeAlias

from msgspec import Struct

from pakka.engine.options import Options
from pakka.service.limits import Reaction
from pakka.service.pace import Pace


def _snake_case(name: str) -> str:
    return re.sub(r"\B([A-Z])", r"_\1", name).lower()


class _Action(Struct, forbid_unknown_fields=True, tag=_snake_case):
    """In JSON, the field `type` names it: `SetRules` is "set_rules"."""


class SetRules(_Action):
    """Host, in the lobby. Fewer players removes empty seats first, then bots, never people."""

    rules: Options


class SetTiming(_Action):
    """Host, at any time."""

    pace: Pace
    clock: int | None  # seconds for a turn


class AllowHelp(_Action):
    """Host, in the lobby: allow hints and take-backs among people, or not."""

    allowed: bool


class SwapSeats(_Action):
    """Host, in the lobby."""

    seats: tuple[int, int]


class SetBot(_Action):
    """Host, in the lobby: put a bot in a seat that no person has, or with null empty it."""

    seat: int
    level: str | None


class Remove(_Action):
    """Host: send a guest away for good, and close the table. In play, a bot takes their seat."""

    member: int
    with_chat: bool = False


class Close(_Action):
    """Host: keep newcomers from sitting, chatting and asking for seats, or let them again."""

    closed: bool


class Unlist(_Action):
    """Take the table off one's own lists, once one has no more to play there."""


class Leave(_Action):
    """Give up one's seat, to a bot once play has begun, and with it the host's controls."""


class Watch(_Action):
    """Come to the table by name without a seat, in order to chat."""

    name: str


class Claim(_Action):
    """Ask for one's own seat from a new browser, or during play for a bot's. Null withdraws."""

    seat: int | None
    name: str | None = None  # needed for a bot's seat, unless the table has it already


class Decide(_Action):
    """Answer a claim: the seat's holder may, and the host may for a bot or someone long gone."""

    member: int
    approve: bool


class StandIn(_Action):
    """Let a bot play for oneself or for someone away; as the host or once stalled, for anyone."""

    seat: int


class TakeBack(_Action):
    """Take one's seat back: from a bot that stands in, or once from a browser that was given it."""


class Pause(_Action):
    """Any player. Beginning a rematch that still waits lets bots stand in for the missing."""

    paused: bool


class End(_Action):
    """Host: end the match with the standings as they are."""


class Finish(_Action):
    """Any player, when only bots are left in the match: play it out at once."""


class Rematch(_Action):
    """Any player, after the match: deal another at a new table, with these seats and their wins."""


class Undo(_Action):
    """Take back one's last choice. Among people it only asks, and playing on refuses it."""

    seat: int | None = None  # on one device, whose; its players have agreed already


class AgreeToUndo(_Action):
    member: int  # who asked


class DealAgain(_Action):
    """At a practice table: go back to the start of a round, with the same cards."""

    round: int | None = None  # by default the running one


class Say(_Action):
    text: str


class React(_Action):
    reaction: Reaction


Action: TypeAlias = (
    SetRules
    | SetTiming
    | AllowHelp
    | SwapSeats
    | SetBot
    | Remove
    | Close
    | Unlist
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
    | AgreeToUndo
    | DealAgain
    | Say
    | React
)
