"""Replays and reviews, worked out between the tables' moves.

A thread would hold the interpreter that each move needs several times over. So the work runs on
the event loop in short slices, and rests between them.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import fields, replace
from typing import Final

from pakka.bots import DEFAULT_LEVEL
from pakka.bots.recorded import bot_levels, first_person
from pakka.coach.review import COSTLIEST, Mistake, Review, least_mistake
from pakka.errors import InvalidRecord, PakkaError
from pakka.games import find_game
from pakka.games.events import Dealt
from pakka.games.game import Event
from pakka.position import Position
from pakka.record import Record, read, write
from pakka.replay import positions
from pakka.tables.refusals import Conflict
from pakka.tables.terms import NAME_LENGTH, one_line
from pakka.web.frames import frame
from pakka.web.wire import study as wire
from pakka.web.wire.public import Occupant

MAX_ROUNDS: Final = 1000  # the longest rules, nine players to 200 points, take under half of that
SLICE: Final = 0.001  # seconds of work
REST: Final = 0.001  # seconds after it, in which the database's threads have the interpreter too

_one_at_a_time = asyncio.Lock()


def read_sent(text: str | bytes) -> Record:
    record = read(text)
    if len(record.rounds) > MAX_ROUNDS:
        raise InvalidRecord("too_many_rounds", rounds=MAX_ROUNDS)
    return record


async def _paced(record: Record) -> AsyncIterator[Position]:
    """The record's positions. What the caller does with one counts towards the slice."""
    stop = 0.0
    for position in positions(record):
        if time.perf_counter() > stop:
            # However many studies are under way, only one wakes from each rest.
            async with _one_at_a_time:
                await asyncio.sleep(REST)
            stop = time.perf_counter() + SLICE
        yield position


async def check(record: Record) -> None:
    async for _ in _paced(record):
        pass


def study(record: Record, seat: int | None = None) -> wire.Study:
    if not record.rounds:
        raise Conflict("nothing_to_replay")
    game, bots = find_game(record.game), bot_levels(record)
    seats = range(game.seats(record.rules))
    return wire.Study(
        record=write(replace(record, names=None, meta=None)),
        game=record.game,
        seats=[
            Occupant(None, bots[n] or DEFAULT_LEVEL)
            if n in bots
            else Occupant(_name(record, n), None)
            for n in seats
        ],
        sides=game.sides(record.rules),
        seat=first_person(record) if seat is None else seat,
        rounds=len(record.rounds),
    )


def _name(record: Record, seat: int) -> str | None:
    with suppress(ValueError):  # a blank one
        return one_line(record.names[seat][:NAME_LENGTH]) if record.names else None
    return None


async def round_replay(record: Record, number: int, seat: int) -> wire.RoundReplay:
    if not 1 <= number <= len(record.rounds):
        raise PakkaError("no_such_round", last=len(record.rounds))
    review, replay = Review(record, seat), wire.RoundReplay([], [], [])
    await asyncio.to_thread(least_mistake, record.game)  # the first call loads NumPy
    before = None
    async for position in _paced(replace(record, rounds=record.rounds[:number])):
        if position.standing.number == number:
            dealt: list[Event] = [Dealt(number, position.round.dealer)]
            events = before.events(position) if before else dealt
            replay.frames.append(frame(len(position.moves), position, (), events, seat))
            replay.hands.append(position.round.hands)
            review.see(position)
            before = position
    return replace(replay, mistakes=[*map(_shown, review.mistakes)])


async def match_review(record: Record, seat: int) -> wire.MatchReview:
    review = Review(record, seat)
    least = await asyncio.to_thread(least_mistake, record.game)
    async for position in _paced(record):
        review.see(position)
    return wire.MatchReview(
        decisions=review.decisions,
        least_mistake=least,
        rounds=[wire.RoundFigures(r.scores, len(r.mistakes), r.cost) for r in review.rounds],
        costliest=[*map(_shown, review.mistakes[:COSTLIEST])],
        close_calls=[*map(_shown, review.close_calls)],
    )


def _shown(mistake: Mistake) -> wire.ShownMistake:
    return wire.ShownMistake(*(getattr(mistake, field.name) for field in fields(mistake)))
