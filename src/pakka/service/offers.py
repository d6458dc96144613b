"""What a reader can do at a table. Each thing is tried out, so no rule is written a second time."""

from collections.abc import Callable
from typing import Final

from pakka.engine.errors import PakkaError
from pakka.service.tables import actions as a
from pakka.service.tables import controls, lobby
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Entry
from pakka.service.wire.table import Offers

ANY_TEXT: Final = "…"  # stands for any name or message


def offers(context: Context) -> Offers:
    def works(action: a.Action) -> bool:
        return _changes_something(lambda: controls.decide(context, action))

    table, clock = context.table, context.table.settings.turn_seconds
    seats = range(len(table.roster.seats))
    claimants = [each.id for each in table.roster.members.values() if each.claim]
    running = table.play.status != "over"
    return Offers(
        join=_changes_something(lambda: lobby.join(context, ANY_TEXT)),
        start=_changes_something(lambda: lobby.start(context)),
        watch=works(a.Watch("watch", ANY_TEXT)),
        say=works(a.Say("say", ANY_TEXT)),
        set_timing=running and works(a.SetTiming("set_timing", table.pace, clock)),
        pause=works(a.Pause("pause", paused=True)),
        resume=works(a.Pause("pause", paused=False)),
        take_back=running and works(a.TakeBack("take_back")),
        leave=context.seat is not None and works(a.Leave("leave")),
        end=works(a.End("end")),
        finish=works(a.Finish("finish")),
        rematch=works(a.Rematch("rematch")),
        deal_again=running and works(a.DealAgain("deal_again")),
        claim=[seat for seat in seats if works(a.Claim("claim", seat, ANY_TEXT))],
        stand_in=[seat for seat in seats if works(a.StandIn("stand_in", seat))],
        approve=[each for each in claimants if works(a.Decide("decide", each, approve=True))],
        refuse=[each for each in claimants if works(a.Decide("decide", each, approve=False))],
        remove=[each for each in table.roster.members if works(a.Remove("remove", each))],
    )


def _changes_something(decide: Callable[[], list[Entry]]) -> bool:
    try:
        return bool(decide())
    except PakkaError:
        return False
