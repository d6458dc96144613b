"""A person's actions at a table, and what some of them mean for the other tables of its series."""

from contextlib import suppress
from typing import Final

from pakka.service.errors import Conflict, Damaged, Forbidden, NotFound, TooMany
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from pakka.service.tables import claims, controls, seating
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Entry

# These must not keep an action from the tables that can take it.
_REFUSALS: Final = (Conflict, Damaged, Forbidden, NotFound, TooMany)


async def act(service: TableService, table_id: str, person: str, action: a.Action) -> None:
    """A newcomer and a removal reach this table last, so one that fails halfway can be repeated."""
    if isinstance(action, a.Decide):
        return await _answer_claim(service, table_id, person, action)
    if isinstance(action, a.Watch):
        await _watch_rematches(service, await service.current_context(table_id, person), action)
    if isinstance(action, a.Remove):
        await _remove_from_past(service, await service.current_context(table_id, person), action)
    done = await service.commit(table_id, person, lambda context: controls.decide(context, action))
    if isinstance(action, a.Say | a.React) and (done.table.rematch or done.table.is_gathering):
        await _repeat_line(service, done, action)
    return None


async def _answer_claim(
    service: TableService, table_id: str, person: str, action: a.Decide
) -> None:
    """Since asking, the claimant may have been joined with someone who has a seat."""
    claimant = (await service.current_table(table_id)).roster.members.get(action.member)
    identities = await service.identities(claimant.person) if claimant else ()

    def decide(context: Context) -> list[Entry]:
        return claims.withdraw_if_seated(context, identities) or controls.decide(context, action)

    await service.commit(table_id, person, decide)


async def _watch_rematches(service: TableService, context: Context, action: a.Watch) -> None:
    """A name that is given at an earlier table leads on to the latest, if that takes newcomers."""
    if not (context.table.rematch and controls.decide(context, action)):
        return
    series = await service.store.series_of(context.table.id)
    *between, latest = series[series.index(context.table.id) + 1 :]
    try:
        await _act_from_afar(service, latest, context.person, action)
    except NotFound:
        raise Forbidden("no_newcomers") from None
    for table_id in between:
        with suppress(*_REFUSALS):
            await _act_from_afar(service, table_id, context.person, action)


async def _remove_from_past(service: TableService, context: Context, action: a.Remove) -> None:
    """The earlier tables have the guest's lines too, and would show them the chat and the code."""
    if not controls.decide(context, action):
        return
    browsers = context.roster.browsers_of(context.roster.members[action.member].person)
    people = {each for browser in browsers for each in await service.identities(browser)}

    def decide(past: Context) -> list[Entry]:
        return seating.remove_from_past(past.table, people, action.with_chat)

    series = await service.store.series_of(context.table.id)
    for table_id in series[: series.index(context.table.id)]:
        with suppress(*_REFUSALS):
            await service.commit(table_id, None, decide)


async def _repeat_line(service: TableService, context: Context, action: a.Say | a.React) -> None:
    """A line goes to the latest table, and while that gathers, to the result before it too."""
    *earlier, latest = await service.store.series_of(context.table.id)
    with suppress(*_REFUSALS):
        is_gathering = (await service.current_table(latest)).is_gathering
        for table_id in (latest, *earlier[-1:]) if is_gathering else (latest,):
            if table_id != context.table.id:
                await _act_from_afar(service, table_id, context.person, action)


async def _act_from_afar(
    service: TableService, table_id: str, person: str, action: a.Action
) -> None:
    """It does not make the person present there, which could begin a rematch without them."""
    identities = await service.identities(person)

    def decide(context: Context) -> list[Entry]:
        return controls.decide(context._replace(person=context.roster.known_as(identities)), action)

    await service.commit(table_id, None, decide)
