"""Hints at a practice table, and replays and reviews of any record."""

import asyncio

from fastapi import APIRouter, Request

from pakka.coach.hints import hint
from pakka.errors import InvalidRecord, PakkaError
from pakka.locales import LANGUAGES
from pakka.record import Record
from pakka.tables import practice
from pakka.tables.export import table_record
from pakka.tables.identity import ID
from pakka.tables.refusals import NotFound
from pakka.web import studies
from pakka.web.caller import Caller, Calling
from pakka.web.wire import study as wire

router = APIRouter()


@router.post("/tables/{id}/hint")
async def give_hint(id: str, caller: Calling) -> wire.TableHint:
    person = caller.identified()
    caller.limiter.actions.take(person)
    table = await caller.hall.ask(id, person, practice.before_hint)
    view = table.view(table.seat_of(person))
    assert view is not None
    advice = await asyncio.to_thread(hint, view)  # the first one loads NumPy
    return wire.TableHint(table.ply, advice.move, advice.reason)


@router.post("/tables/{id}/study")
async def show_all_cards(id: str, caller: Calling) -> wire.Study:
    """A practice table's match, with the running round."""
    person = caller.identified()
    caller.limiter.studies.take(caller.address)
    table = await caller.hall.ask(id, person, practice.assist)
    return studies.study(table_record(table, running_round=True), table.seat_of(person))


@router.get("/shares/{share}")
async def open_share(share: str, caller: Calling) -> wire.Study:
    """A table's finished rounds. Nothing in the reply leads to the table."""
    caller.limiter.studies.take(caller.address)
    hall = caller.hall
    found = await hall.access.read(hall.store.find_share, share) if ID.fullmatch(share) else None
    if found is None:
        raise NotFound("no_share")
    table = (await hall.cache.get(found, fresh=True)).table
    return studies.study(table_record(table), table.seat_of(caller.person))


@router.post("/records/open")
async def open_file(request: Request, caller: Calling, language: str = "en") -> wire.Study:
    """The body is a file's own bytes, so that it reads here just as it does in the library."""
    try:
        record = await _read(await request.body(), caller)
        await studies.check(record)
    except InvalidRecord as error:
        cause = error.message(language if language in LANGUAGES else "en")
        raise PakkaError("file_refused", cause=cause) from None
    return studies.study(record)


@router.post("/records/round")
async def replay_round(body: wire.RoundRequest, caller: Calling) -> wire.RoundReplay:
    return await studies.round_replay(await _read(body.record, caller), body.round, body.seat)


@router.post("/records/review")
async def review_match(body: wire.ReviewRequest, caller: Calling) -> wire.MatchReview:
    return await studies.match_review(await _read(body.record, caller), body.seat)


async def _read(text: str | bytes, caller: Caller) -> Record:
    caller.limiter.studies.take(caller.address)
    return await asyncio.to_thread(studies.read_sent, text)
