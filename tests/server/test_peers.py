"""A running service, and what other processes, living or dead, do to its tables."""

import asyncio
import time
from contextlib import aclosing, closing

import pytest

from pakka.server.store import leases
from pakka.server.store.database import Database
from pakka.server.store.opening import open_database
from pakka.server.store.sql_store import SqlStore
from pakka.service.live import presence, scheduler
from pakka.service.live.table_service import TableService
from pakka.service.store import LEASE
from pakka.service.tables.entries import Paused
from tests.service.scenes import Scene


@pytest.fixture
def stores(tmp_path, monkeypatch):
    """Ours, and another process's."""
    monkeypatch.setattr(scheduler, "SWEEP", 0.02)
    monkeypatch.setattr(presence, "TICK", 0.02)
    monkeypatch.setattr(presence, "RENEWAL", 0.02)
    location = str(tmp_path / "pakka.db")
    with (
        closing(Database(open_database(location))) as ours,
        closing(Database(open_database(location))) as theirs,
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
        store = SqlStore(ours)
        service = TableService(store, peers=store)

        async def resumed():
            table = (await service.cache.get(scene.id)).table
            return table.seq > scene.table.seq and table.play.pause is None

        async with aclosing(store), service.running():
            await service.cache.get(scene.id)
            with service.presence.connected(scene.id, "Aino"):
                scene.log([Paused(by=None)])  # by a process that has not heard of her yet
                assert theirs.append(scene.appends[-1:])
                await until(resumed)

    asyncio.run(come_back())


def test_a_dead_processs_players_are_missed_even_where_nobody_is_connected(stores):
    """Or the turn clock and the stand-ins would play their match out without them."""
    ours, theirs = stores
    scene = waiting_for_aino(theirs)
    leases.renew(theirs, {(scene.id, "Aino")}, 0, time.time() + 60)

    async def outlive():
        store = SqlStore(ours)
        service = TableService(store, peers=store)

        async def deserted():
            return not service.present(await service.cache.get(scene.id))

        async with aclosing(store), service.running():
            await asyncio.sleep(0.2)  # for the listener, whose start makes every table stale
            assert not await deserted()
            leases.renew(theirs, {(scene.id, "Aino")}, 0, time.time() - LEASE + 0.5)
            await until(deserted)

    asyncio.run(outlive())
