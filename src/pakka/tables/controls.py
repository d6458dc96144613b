"""Keeping a match going, and the talk around it. `decide` routes every action."""

from collections.abc import Callable
from typing import Any, Final

from pakka.tables import actions as a
from pakka.tables import entries as e
from pakka.tables import lobby, practice, seating
from pakka.tables.asking import Asking
from pakka.tables.identity import new_id
from pakka.tables.refusals import Conflict, TooMany
from pakka.tables.terms import CHAT_LINES


def set_timing(asking: Asking, action: a.SetTiming) -> list[e.Entry]:
    asking.as_host()
    return [e.TimingSet(action.pace, action.clock)]


def pause(asking: Asking, action: a.Pause) -> list[e.Entry]:
    asking.as_player()
    asking.during("playing")
    if action.paused == (asking.table.pause is not None):
        return []
    return [e.Paused(asking.as_member().name) if action.paused else e.Resumed()]


def end(asking: Asking, _action: a.End) -> list[e.Entry]:
    asking.as_host()
    asking.during("playing", "over")
    return [] if asking.table.status == "over" else [e.Ended()]


def finish(asking: Asking, _action: a.Finish) -> list[e.Entry]:
    asking.as_player()
    if asking.table.status == "over":
        return []
    if not asking.table.only_bots_left:
        raise Conflict("people_still_in")
    return [e.Hurried(), *([e.Resumed()] if asking.table.pause else [])]


def rematch(asking: Asking, _action: a.Rematch) -> list[e.Entry]:
    asking.as_player()
    asking.during("over")
    return [] if asking.table.rematch else [e.Rematched(new_id())]


def say(asking: Asking, action: a.Say | a.React) -> list[e.Entry]:
    member = asking.as_member()
    if asking.table.lines >= CHAT_LINES:
        raise TooMany("chat_full", limit=CHAT_LINES)
    if isinstance(action, a.Say):
        return [e.Said(member.id, text=action.text)]
    return [e.Said(member.id, reaction=action.reaction)]


_DECIDERS: Final[dict[type, Callable[[Asking, Any], list[e.Entry]]]] = {
    a.SetRules: lobby.set_rules,
    a.SwapSeats: lobby.swap_seats,
    a.SetBot: lobby.set_bot,
    a.Remove: seating.remove,
    a.Leave: seating.leave,
    a.Watch: seating.watch,
    a.Claim: seating.claim,
    a.Decide: seating.decide,
    a.StandIn: seating.stand_in,
    a.TakeBack: seating.take_back,
    a.SetTiming: set_timing,
    a.Pause: pause,
    a.End: end,
    a.Finish: finish,
    a.Rematch: rematch,
    a.Say: say,
    a.React: say,
    a.Undo: practice.undo,
    a.DealAgain: practice.deal_again,
}


def decide(asking: Asking, action: a.Action) -> list[e.Entry]:
    """The entries that carry out `action`; none if it is already so."""
    return _DECIDERS[type(action)](asking, action)
