"""What the browser needs before it is at a table."""

import asyncio
import time
from dataclasses import asdict

import segno
from fastapi import APIRouter

from pakka.bots import DEFAULT_LEVEL, LEVELS
from pakka.games import GAMES, find_game
from pakka.tables import practice, terms
from pakka.tables.identity import typed_code
from pakka.tables.refusals import NotFound
from pakka.web import table_info
from pakka.web.caller import Calling
from pakka.web.studies import read_sent
from pakka.web.wire import ui as wire
from pakka.web.wire.public import Created

router = APIRouter()


@router.get("/setup")
async def setup(caller: Calling) -> wire.Setup:
    games = [
        wire.GameSetup(
            game.name,
            game.rules_type.options(),
            {preset: asdict(game.rules({}, preset)) for preset in game.presets},
        )
        for game in GAMES.values()
    ]
    return wire.Setup(
        games=games,
        levels=LEVELS,
        default_level=DEFAULT_LEVEL,
        default_pace=terms.DEFAULT_PACE,
        name_length=terms.NAME_LENGTH,
        chat_length=terms.CHAT_LENGTH,
        needs_password=caller.settings.password is not None,
        public_url=caller.settings.public_url,
    )


@router.post("/token")
async def token(caller: Calling) -> wire.Token:
    return wire.Token(caller.hall.tokens.issue())


@router.post("/plan")
async def plan(body: wire.PlanRequest) -> wire.Plan:
    game = find_game(body.game)
    return table_info.plan(game, game.rules(body.rules), body.pace, body.people)


@router.post("/code")
async def find_by_code(body: wire.CodeRequest, caller: Calling) -> wire.Found:
    hall, since = caller.hall, time.time() - terms.CODE_LIFE
    with caller.limiter.guess(caller.address):
        table = await hall.access.read(hall.store.find_code, typed_code(body.code), since)
        if table is None:
            raise NotFound("no_code")
    return wire.Found(table)


@router.post("/qr")
async def qr_code(body: wire.QrRequest, caller: Calling) -> wire.Qr:
    caller.limiter.studies.take(caller.address)
    code = await asyncio.to_thread(segno.make_qr, body.text)
    return wire.Qr(["".join(map(str, row)) for row in code.matrix])


@router.post("/records/practice")
async def play_on(body: wire.PracticeRequest, caller: Calling) -> Created:
    token, person = caller.welcomed()
    caller.may_open_table(body.password)
    entries = await asyncio.to_thread(
        lambda: practice.opening_from(
            read_sent(body.record), body.pace, body.bots, person, body.name, body.seat
        )
    )
    return Created((await caller.hall.open(entries)).id, body.seat, token)
