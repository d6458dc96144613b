"""The machine's clock is set while tables are open."""

import asyncio
import time

import pytest

from pakka.service.limits import LOBBY_LIFE
from pakka.service.live import scheduler
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from pakka.service.tables import due_times
from tests.service.memory_store import MemoryStore
from tests.service.players import host
from tests.service.scenes import Scene

pytestmark = pytest.mark.anyio

HOUR = 3600


@pytest.fixture
def set_clock(monkeypatch):
    monkeypatch.setattr(scheduler, "SWEEP", 0.01)
    monkeypatch.setattr(scheduler, "RECONNECTING", 0)
    real = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: real() + seconds)


@pytest.fixture
async def service(set_clock):
    service = TableService(MemoryStore())
    async with service.running():
        yield service


async def until(service, table_id, condition):
    async with asyncio.timeout(20):
        while not condition(table := await service.current_table(table_id)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return table


async def test_bots_play_on_after_the_clock_is_set_back(service, set_clock):
    aino = await host(service, "rassi")
    await aino.act(a.SetTiming("set_timing", "fast", None))
    await aino.start()
    await aino.act(a.StandIn("stand_in", 0))
    set_clock(-HOUR)
    await until(service, aino.table, lambda table: table.ply > 0)


def test_a_turn_clock_starts_anew_after_the_clock_is_set_back():
    scene = Scene("Aino", "Eero", game="rassi", players=2).start()
    scene.does("Aino", a.SetTiming("set_timing", "instant", 30))
    scene.wait(-HOUR)
    assert (scene.table.ply, due_times.deadline(scene.table)) == (0, scene.now + 30)


async def test_a_jump_forward_deletes_no_lobby_and_makes_nobody_gone(service, set_clock):
    unvisited = Scene("Eero")
    unvisited.now = time.time()
    unvisited.join("Liisa")
    assert await service.store.append([unvisited.whole()])
    aino = await host(service, "rassi")
    set_clock(2 * LOBBY_LIFE)
    for table_id in (aino.table, unvisited.id):
        await until(service, table_id, lambda table: table.updated > time.time() - HOUR)
    assert not (await service.current_context(unvisited.id, None)).is_gone("Eero")


async def test_an_old_lobby_stays_while_someone_is_in_it(set_clock):
    scene, service = Scene("Aino"), TableService(MemoryStore())
    assert await service.store.append([scene.whole()])
    service.presence.seen(scene.id, "Aino")
    async with service.running():
        await until(service, scene.id, lambda table: table.updated > time.time() - HOUR)
