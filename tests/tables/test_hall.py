"""A running hall, and what other processes, living or dead, do to its tables."""

import asyncio
import time
from contextlib import closing

import pytest

from pakka.tables import driver, presence
from pakka.tables.entries import Paused
from pakka.tables.hall import Hall
from pakka.tables.store import leases
from pakka.tables.store.database import open_database
from pakka.tables.store.logs import Store
from tests.tables.scenes import Scene


@pytest.fixture
def stores(tmp_path, monkeypatch):
    """Ours, and another process's."""
    monkeypatch.setattr(driver, "SWEEP", 0.02)
    monkeypatch.setattr(presence, "TICK", 0.02)
    monkeypatch.setattr(presence, "RENEWAL", 0.02)
    location = str(tmp_path / "pakka.db")
    with (
        closing(Store(open_database(location))) as ours,
        closing(Store(open_database(location))) as theirs,
    ):
        yield ours, theirs


def waiting_for_aino(store):
    scene = Scene("Aino", "Eero").start()
    scene.turn_of("Aino")
    assert store.append([scene.whole()])
    return scene


async def until(condition):
    async with asyncio.timeout(20):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def test_a_table_that_paused_itself_just_as_a_player_came_back_plays_on(stores):
    ours, theirs = stores
    scene = waiting_for_aino(theirs)

    async def come_back():
        hall = Hall(ours)

        async def resumed():
            table = (await hall.cache.get(scene.id)).table
            return table.seq > scene.table.seq and table.pause is None

        async with hall.running():
            await hall.cache.get(scene.id)
            with hall.presence.connected(scene.id, "Aino"):
                scene.log([Paused(by=None)])  # by a process that has not heard of her yet
                assert theirs.append(scene.appends[-1:])
                await until(resumed)

    asyncio.run(come_back())


def test_a_dead_processs_players_are_missed_even_where_nobody_is_connected(stores):
    """Or the turn clock and the stand-ins would play their match out without them."""
    ours, theirs = stores
    scene = waiting_for_aino(theirs)
    leases.renew(theirs, {(scene.id, "Aino")}, time.time() + 60)

    async def outlive():
        hall = Hall(ours)

        async def deserted():
            return not hall.present(await hall.cache.get(scene.id))

        async with hall.running():
            await asyncio.sleep(0.2)  # for the listener, whose start makes every table stale
            assert not await deserted()
            leases.renew(theirs, {(scene.id, "Aino")}, time.time() - 60)
            await until(deserted)

    asyncio.run(outlive())
