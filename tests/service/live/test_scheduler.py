"""Lobbies expire, and the machine's clock is set while tables are open."""

import asyncio

import pytest

from pakka.service.limits import LOBBY_LIFE
from pakka.service.live import scheduler
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from tests.service.clocks import SettableClock
from tests.service.memory_store import MemoryStore
from tests.service.players import host
from tests.service.scenes import Scene

pytestmark = pytest.mark.anyio
HOUR = 3600


@pytest.fixture
def clock():
    return SettableClock()


@pytest.fixture
async def service(clock):
    service = TableService(MemoryStore(), clock=clock)
    clock.skipped += scheduler.GRACE
    async with service.running():
        yield service


async def until(service, table_id, condition):
    async with asyncio.timeout(20):
        while not condition(table := await service.current_table(table_id)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return table


async def test_bots_play_on_after_the_clock_is_set_back(service, clock):
    aino = await host(service, "rassi")
    await aino.act(a.SetTiming("fast", None))
    await aino.start()
    await aino.act(a.StandIn(0))
    clock.wrong_by = -HOUR
    await until(service, aino.table, lambda table: table.play.ply > 0)


async def test_a_jump_forward_deletes_no_lobby_and_makes_nobody_gone(service, clock):
    unvisited = Scene("Eero")
    unvisited.now = clock.time()
    unvisited.join("Liisa")
    assert await service.store.append([unvisited.whole()])
    aino = await host(service, "rassi")
    clock.wrong_by = 2 * LOBBY_LIFE
    for table_id in (aino.table, unvisited.id):
        await until(service, table_id, lambda table: table.updated > clock.time() - HOUR)
    assert not (await service.current_context(unvisited.id, None)).is_gone("Eero")


async def test_an_old_lobby_stays_while_someone_is_in_it(clock):
    scene, service = Scene("Aino"), TableService(MemoryStore(), clock=clock)
    clock.skipped += scheduler.GRACE
    assert await service.store.append([scene.whole()])
    service.presence.seen(scene.id, "Aino")
    async with service.running():
        await until(service, scene.id, lambda table: table.updated > clock.time() - HOUR)


async def test_old_lobbies_expire_and_played_matches_stay(store, clock):
    old, recent, match = Scene("Aino"), Scene("Aino"), Scene("A", "B", "C", "D").start()
    recent.now = clock.time() - LOBBY_LIFE + 600
    recent.join("Eero")
    assert await store.append([scene.whole() for scene in (old, recent, match)])
    service = TableService(store, clock=clock)
    clock.skipped += scheduler.GRACE
    async with service.running(), asyncio.timeout(20):
        while await store.read(old.id):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert (await service.current_table(recent.id)).play.status == "lobby"
        assert (await service.current_table(match.id)).play.status == "playing"
