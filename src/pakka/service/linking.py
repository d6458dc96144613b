"""Personal links: one person's browsers, joined into one identity, and signed out again."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Literal

from pakka.engine.errors import PakkaError
from pakka.service.errors import Conflict, Damaged, NotFound, TooMany, Unidentified
from pakka.service.history import tables_of
from pakka.service.limits import ALL_TOKENS, CLAIM_LIFE, JOINED_TOKENS
from pakka.service.live.table_service import TableService
from pakka.service.tables.changes import Decision
from pakka.service.tables.claims import withdraw_for_seat, withdraw_if_seated
from pakka.service.wire.identity import LinkCheck


async def check_link(service: TableService, person: str | None, link: str) -> LinkCheck:
    """`link` is the token in a personal link."""
    ours, theirs = (
        await service.identities(person),
        await service.identities(_owner(service, link)),
    )
    seats = [
        (summary, seat)
        async for _, summary in tables_of(service, theirs)
        if (seat := summary.seat_of(theirs)) is not None
    ]
    relation: Literal["same", "new", "apart", "rivals"] = "apart"
    if person in theirs:
        relation = "same"
    elif any(summary.seat_of(ours) is not None for summary, _ in seats):
        relation = "rivals"
    elif not await service.store.tables_of(*ours, most=1):
        relation = "new"
    return LinkCheck(relation, next((summary.seats[seat].name for summary, seat in seats), None))


async def join_identities(service: TableService, person: str, link: str) -> None:
    """For good: from now on, either token has the seats and the matches of both."""
    identities = await _joinable(service, person, link)
    if len(identities - service.tokens.signed_out) > JOINED_TOKENS:
        raise Conflict("too_many_browsers", limit=JOINED_TOKENS)
    if not await service.store.join(person, _owner(service, link)):
        raise PakkaError("old_link")
    await _at_recent_tables(service, identities, partial(withdraw_if_seated, identities=identities))


async def withdraw_claims(service: TableService, person: str, link: str) -> None:
    """A browser that is lent to the link's person no longer needs to ask for their seat."""
    ours, theirs = await service.identities(person), await service.identities(_owner(service, link))
    await _at_recent_tables(service, theirs, partial(withdraw_for_seat, asking=ours, seated=theirs))


async def _at_recent_tables(
    service: TableService, people: Collection[str], decide: Decision
) -> None:
    """Those where a request for a seat may still be open."""
    for row in await service.store.tables_of(*people):
        if row.updated >= service.clock.time() - CLAIM_LIFE:
            with suppress(Damaged, NotFound, TooMany):
                await service.commit(row.id, None, decide)


async def sign_out_others(service: TableService, person: str, successor: str) -> None:
    """The new token `successor` gets the seats and the matches, and all the others stop working.

    The caller has it before it asks, so a reply that is lost does not lock the caller out.
    """
    identities, heir = await _joinable(service, person, successor), _owner(service, successor)
    if not await service.store.join(person, heir, sign_out=True):
        raise Unidentified("signed_out")
    service.tokens.signed_out.update(identities - {heir})


async def _joinable(service: TableService, person: str, link: str) -> set[str]:
    """All the identities that the two would have together."""
    if (await check_link(service, person, link)).relation == "rivals":
        raise Conflict("seats_at_one_table")
    both = {*await service.identities(person), *await service.identities(_owner(service, link))}
    if len(both) > ALL_TOKENS:
        raise Conflict("too_many_browsers", limit=ALL_TOKENS)
    return both


def _owner(service: TableService, token: str) -> str:
    """It has errors of its own, since the token's would tell the caller to forget theirs."""
    try:
        return service.tokens.person(token)
    except Unidentified as error:
        raise PakkaError("old_link" if error.code == "signed_out" else "bad_link") from None
