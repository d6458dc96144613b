"""What a reader can do at a table. Each thing is tried out, so no rule is written a second time."""

from collections.abc import Callable
from typing import Final

from pakka.engine.errors import PakkaError
from pakka.service.tables import actions as a
from pakka.service.tables import assistance, controls, lobby
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Entry
from pakka.service.tables.summary import summary_of
from pakka.service.wire.table import Offers

ANY_TEXT: Final = "…"  # stands for any name or message


def offers(context: Context) -> Offers:
    def works(action: a.Action) -> bool:
        return _changes_something(lambda: controls.decide(context, action))

    table, clock = context.table, context.table.settings.turn_seconds
    seats = range(len(table.roster.seats))
    claimants = [each.id for each in table.roster.members.values() if each.claim]
    guests = (*table.roster.members.values(), *table.roster.recently_left())
    running = table.play.status != "over"
    return Offers(
        join=_changes_something(lambda: lobby.join(context, ANY_TEXT)),
        start=_changes_something(lambda: lobby.start(context)),
        watch=works(a.Watch(ANY_TEXT)),
        say=works(a.Say(ANY_TEXT)),
        set_timing=running and works(a.SetTiming(table.pace, clock)),
        pause=works(a.Pause(paused=True)),
        resume=works(a.Pause(paused=False)),
        take_back=running and works(a.TakeBack()),
        leave=context.seat is not None and works(a.Leave()),
        close=works(a.Close(not table.roster.closed)),
        delete=summary_of(table).belongs_to([context.person]),
        end=works(a.End()),
        finish=works(a.Finish()),
        rematch=works(a.Rematch()),
        deal_again=running and works(a.DealAgain()),
        hint=context.seat is not None and assistance.has_help(table) and table.is_playing,
        claim=[seat for seat in seats if works(a.Claim(seat, ANY_TEXT))],
        stand_in=[seat for seat in seats if works(a.StandIn(seat))],
        approve=[each for each in claimants if works(a.Decide(each, approve=True))],
        refuse=[each for each in claimants if works(a.Decide(each, approve=False))],
        remove=[each.id for each in guests if works(a.Remove(each.id, with_chat=True))],
    )


def _changes_something(decide: Callable[[], list[Entry]]) -> bool:
    try:
        return bool(decide())
    except PakkaError:
        return False
