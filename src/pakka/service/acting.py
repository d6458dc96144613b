"""A person's actions at a table, and what some of them mean for the other tables of its series."""

from contextlib import suppress
from functools import partial
from typing import Final

from pakka.service.errors import Conflict, Damaged, Forbidden, NotFound, TooMany
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from pakka.service.tables import claims, controls, removal
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Entry

# These must not keep an action from the tables that can take it.
_REFUSALS: Final = (Conflict, Damaged, Forbidden, NotFound, TooMany)


async def act(service: TableService, table_id: str, person: str, action: a.Action) -> None:
    match action:
        case a.Decide():
            await _answer_claim(service, table_id, person, action)
        case a.Remove():
            await _remove(service, table_id, person, action)
        case a.Rematch():
            await _rematch(service, table_id, person)
        case a.Watch():
            await _watch(service, table_id, person, action)
        case a.Say() | a.React():
            await _say(service, table_id, person, action)
        case _:
            await service.commit(table_id, person, partial(controls.decide, action=action))


async def _answer_claim(
    service: TableService, table_id: str, person: str, action: a.Decide
) -> None:
    """Since asking, the claimant may have been joined with someone who has a seat."""
    claimant = (await service.current_table(table_id)).roster.members.get(action.member)
    identities = await service.identities(claimant.person) if claimant else ()

    def decide(context: Context) -> list[Entry]:
        return claims.withdraw_if_seated(context, identities) or controls.decide(context, action)

    await service.commit(table_id, person, decide)


async def _remove(service: TableService, table_id: str, person: str, action: a.Remove) -> None:
    """The earlier tables have the guest's lines too, and would show them the chat and the code.

    This table comes last, so a removal that fails halfway can be repeated.
    """
    context = await service.current_context(table_id, person)
    removal.remove(context, action)  # so that a refusal comes before any change
    if (guest := removal.guest_of(context, action)) is None:
        return
    series = await service.store.series_of(table_id)
    earlier, people = series[: series.index(table_id)], {guest.person}
    for each in reversed([*earlier, table_id]):
        with suppress(*_REFUSALS):
            roster = (await service.current_table(each)).roster
            people = {browser for known in people for browser in roster.browsers_of(known)}
            people = {joined for known in people for joined in await service.identities(known)}
    people -= {each.person for each in context.roster.players() if each != guest}

    def bar(past: Context) -> list[Entry]:
        return removal.bar(past.table, people, action.with_chat)

    for each in earlier:
        with suppress(*_REFUSALS):
            await service.commit(each, None, bar)
    await service.commit(table_id, person, partial(removal.remove, action=action, others=people))


async def _rematch(service: TableService, table_id: str, person: str) -> None:
    """If the rematch has been deleted, another is dealt."""
    known = (await service.current_table(table_id)).rematch
    deleted = known if known and await service.store.row(known) is None else None

    def decide(context: Context) -> list[Entry]:
        if context.table.rematch == deleted:
            context = context._replace(table=context.table._replace(rematch=None))
        return controls.decide(context, a.Rematch())

    await service.commit(table_id, person, decide)


async def _watch(service: TableService, table_id: str, person: str, action: a.Watch) -> None:
    """A name that is given at an earlier table leads on to the latest, if that takes newcomers."""
    context = await service.current_context(table_id, person)
    if context.table.rematch and controls.decide(context, action):
        if not (later := await _later_tables(service, table_id)):
            raise Forbidden("no_newcomers")
        await _act_from_afar(service, later[-1], person, action)
        for each in later[:-1]:
            with suppress(*_REFUSALS):
                await _act_from_afar(service, each, person, action)
    await service.commit(table_id, person, partial(controls.decide, action=action))


async def _say(service: TableService, table_id: str, person: str, action: a.Say | a.React) -> None:
    """A line goes to the latest table, and while that gathers, to the result before it too."""
    context = await service.current_context(table_id, person)
    arrival = a.Watch(context.require_member().name)
    if context.table.rematch:  # someone whom the latest table keeps out is told so
        for latest in (await _later_tables(service, table_id))[-1:]:
            await _act_from_afar(service, latest, person, arrival)
    table = (await service.commit(table_id, person, partial(controls.decide, action=action))).table
    if not (table.rematch or table.is_gathering):
        return
    *earlier, latest = await service.store.series_of(table_id)
    with suppress(*_REFUSALS):
        is_gathering = (await service.current_table(latest)).is_gathering
        for each in (latest, *earlier[-1:]) if is_gathering else (latest,):
            if each != table_id:
                await _act_from_afar(service, each, person, arrival)
                await _act_from_afar(service, each, person, action)


async def _later_tables(service: TableService, table_id: str) -> list[str]:
    series = await service.store.series_of(table_id)
    return series[series.index(table_id) + 1 :]


async def _act_from_afar(
    service: TableService, table_id: str, person: str, action: a.Action
) -> None:
    """It does not make the person present there, which could begin a rematch without them."""
    identities = await service.identities(person)

    def decide(context: Context) -> list[Entry]:
        return controls.decide(context._replace(person=context.roster.known_as(identities)), action)

    await service.commit(table_id, None, decide)
