import pytest

from pakka.service import study
from pakka.service.errors import NotFound
from pakka.service.live import cache
from pakka.service.live.table_service import TableService
from tests.positions import scoreless_record
from tests.service.players import host
from tests.service.scenes import Scene

pytestmark = pytest.mark.anyio


async def test_memory_is_a_bounded_cache(store):
    scenes = [Scene("Aino") for _ in range(6)]
    assert await store.append([scene.whole() for scene in scenes])
    tables = TableService(store).cache
    tables.capacity = 2 * cache.TABLE_SIZE
    in_use = await tables.get(scenes[0].id)
    for scene in scenes[1:]:
        await tables.get(scene.id)
    assert [n for n, scene in enumerate(scenes) if tables.peek(scene.id)] == [0, 4, 5]
    assert await tables.get(scenes[0].id) is in_use
    with pytest.raises(NotFound):
        await tables.get("0" * 32)


async def test_a_long_match_takes_the_room_of_many_short_ones(store):
    service = TableService(store)
    service.cache.capacity = 4 * cache.TABLE_SIZE
    lobbies = [(await host(service, "rassi")).table for _ in range(3)]
    await study.play_on(service, None, scoreless_record(100), 0, "Aino")
    assert [bool(service.cache.peek(table)) for table in lobbies] == [False, False, True]
