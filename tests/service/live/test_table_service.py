import pytest

from pakka.service.live.table_service import TableService
from tests.service.players import Player, two_players

pytestmark = pytest.mark.anyio


async def test_a_second_service_on_the_same_store_catches_up_before_it_refuses(service, store):
    mover, other = await two_players(service)
    elsewhere = Player(TableService(store), other.table, other.token)
    assert (await elsewhere.state()).ply == 0
    await mover.move(0, "keep")
    await elsewhere.move(1, "keep")
    assert await other.state() == await elsewhere.state()
