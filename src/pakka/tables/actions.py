"""What a person can ask of a table, besides a seat and a move."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from pakka.tables.terms import ChatText, Clock, Name, Options, Pace, Reaction


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SetRules(Request):
    """Host, in the lobby. Fewer players removes empty seats first, then bots, never people."""

    type: Literal["set_rules"]
    rules: Options


class SetTiming(Request):
    """Host, at any time."""

    type: Literal["set_timing"]
    pace: Pace
    clock: Clock | None


class SwapSeats(Request):
    """Host, in the lobby."""

    type: Literal["swap_seats"]
    seats: tuple[int, int]


class SetBot(Request):
    """Host, in the lobby: put a bot in a seat that no person has, or with null empty it."""

    type: Literal["set_bot"]
    seat: int
    level: str | None


class Remove(Request):
    """Host: send a guest away for good. Once play has begun, a bot takes their seat."""

    type: Literal["remove"]
    member: int


class Leave(Request):
    """Give up one's seat, to a bot once play has begun, and with it the host's controls."""

    type: Literal["leave"]


class Watch(Request):
    """Come to the table by name without a seat, in order to chat."""

    type: Literal["watch"]
    name: Name


class Claim(Request):
    """Ask for one's own seat from a new browser, or during play for a bot's. Null withdraws."""

    type: Literal["claim"]
    seat: int | None
    name: Name


class Decide(Request):
    """Answer a claim: the seat's holder may, and the host may for a bot or someone away."""

    type: Literal["decide"]
    member: int
    approve: bool


class StandIn(Request):
    """Any player: let a bot play for someone who is away, or for oneself. The host: for anyone."""

    type: Literal["stand_in"]
    seat: int


class TakeBack(Request):
    """Take one's seat back from the bot that stands in."""

    type: Literal["take_back"]


class Pause(Request):
    """Any player."""

    type: Literal["pause"]
    paused: bool


class End(Request):
    """Host: end the match with the standings as they are."""

    type: Literal["end"]


class Finish(Request):
    """Any player, when only bots are left in the match: play it out at once."""

    type: Literal["finish"]


class Rematch(Request):
    """Any player, after the match: deal another at a new table, with these seats and a tally."""

    type: Literal["rematch"]


class Undo(Request):
    """At a practice table: take back one's last choice."""

    type: Literal["undo"]


class DealAgain(Request):
    """At a practice table: go back to the start of a round, with the same cards."""

    type: Literal["deal_again"]
    round: int | None = None  # by default the running one


class Say(Request):
    type: Literal["say"]
    text: ChatText


class React(Request):
    type: Literal["react"]
    reaction: Reaction


Action: TypeAlias = Annotated[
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
    | React,
    Field(discriminator="type"),
]
