"""Personal links: one person's browsers, joined into one identity for all tables."""

from typing import Literal

from pakka.engine.errors import PakkaError
from pakka.service.errors import Conflict, Unidentified
from pakka.service.history import tables_of
from pakka.service.limits import JOINED_TOKENS
from pakka.service.live.table_service import TableService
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
    relation = (await check_link(service, person, link)).relation
    if relation == "rivals":
        raise Conflict("seats_at_one_table")
    if relation != "same":
        other = _owner(service, link)
        count = len(await service.identities(person)) + len(await service.identities(other))
        if count > JOINED_TOKENS:
            raise Conflict("too_many_browsers", limit=JOINED_TOKENS)
        await service.store.join(person, other)


def _owner(service: TableService, token: str) -> str:
    """It has an error of its own, since `bad_token` would tell the caller to forget theirs."""
    try:
        return service.tokens.person(token)
    except Unidentified:
        raise PakkaError("bad_link") from None
