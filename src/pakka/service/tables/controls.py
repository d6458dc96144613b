"""Pace, pauses, ending, rematch and chat. `decide` sends every action to its function."""

from collections.abc import Callable
from typing import Any, Final

from pakka.service.errors import Conflict, TooMany
from pakka.service.identity import new_id
from pakka.service.limits import CHAT_LENGTH, CHAT_LINES, CLOCK_SECONDS, bad_field, one_line
from pakka.service.tables import actions as a
from pakka.service.tables import assistance, claims, lobby, practice, removal, seating
from pakka.service.tables import entries as e
from pakka.service.tables.context import Context


def set_timing(context: Context, action: a.SetTiming) -> list[e.Entry]:
    context.require_host()
    if action.clock is not None and action.clock not in CLOCK_SECONDS:
        raise bad_field("clock", f"it is not from {CLOCK_SECONDS[0]} to {CLOCK_SECONDS[-1]}")
    return [e.TimingSet(action.pace, action.clock)]


def pause(context: Context, action: a.Pause) -> list[e.Entry]:
    context.require_seat()
    context.require_status("playing")
    current = context.table.play.pause
    if action.paused == (current is not None):
        return []
    if current is None:
        return [e.Paused(context.require_member().name)]
    others = (number for number in range(len(context.roster.seats)) if number != context.seat)
    missing = filter(context.is_away, others) if current.for_everyone else ()
    return [*seating.stand_in_for(context.table, *missing), *assistance.resumption(context.table)]


def end(context: Context, _action: a.End) -> list[e.Entry]:
    context.require_host()
    context.require_status("playing", "over")
    return [] if context.table.play.status == "over" else [e.Ended()]


def finish(context: Context, _action: a.Finish) -> list[e.Entry]:
    context.require_seat()
    if context.table.play.status == "over":
        return []
    if not context.table.only_bots_left:
        raise Conflict("people_still_in")
    return [e.Hurried(), *([e.Resumed()] if context.table.play.pause else [])]


def rematch(context: Context, _action: a.Rematch) -> list[e.Entry]:
    context.require_seat()
    context.require_member()
    context.require_status("over")
    return [] if context.table.rematch else [e.Rematched(new_id(context.random))]


def say(context: Context, action: a.Say | a.React) -> list[e.Entry]:
    member = context.require_member()
    if context.table.chat.said >= CHAT_LINES:
        raise TooMany("chat_full", limit=CHAT_LINES)
    if isinstance(action, a.Say):
        return [e.Said(member.id, text=one_line(action.text, "text", CHAT_LENGTH))]
    return [e.Said(member.id, reaction=action.reaction)]


_DECIDERS: Final[dict[type, Callable[[Context, Any], list[e.Entry]]]] = {
    a.SetRules: lobby.set_rules,
    a.AllowHelp: lobby.allow_help,
    a.SwapSeats: lobby.swap_seats,
    a.SetBot: lobby.set_bot,
    a.Remove: removal.remove,
    a.Close: removal.close,
    a.Unlist: seating.unlist,
    a.Leave: seating.leave,
    a.Watch: seating.watch,
    a.Claim: claims.claim,
    a.Decide: claims.answer,
    a.StandIn: seating.stand_in,
    a.TakeBack: claims.take_back,
    a.SetTiming: set_timing,
    a.Pause: pause,
    a.End: end,
    a.Finish: finish,
    a.Rematch: rematch,
    a.Say: say,
    a.React: say,
    a.Undo: assistance.undo,
    a.AgreeToUndo: assistance.agree,
    a.DealAgain: practice.deal_again,
}


def decide(context: Context, action: a.Action) -> list[e.Entry]:
    """The entries that carry out `action`; none if it is already so."""
    return _DECIDERS[type(action)](context, action)
