"""Opening a table, moving at it and finding it."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.engine.record import read
from pakka.service import history, playing
from pakka.service.errors import Conflict
from pakka.service.tables import actions as a
from tests.service.players import Player, host, two_players

pytestmark = pytest.mark.anyio


async def test_a_move_sent_again_is_no_error_and_another_in_its_place_is(service):
    mover, other = await two_players(service)
    assert await mover.move(0, "keep") == await mover.move(0, "keep")
    for player, move in ((mover, "swap"), (other, "keep")):
        with pytest.raises(Conflict):
            await player.move(0, move)
    assert (await other.state()).ply == 1


async def test_a_record_calls_the_bots_what_the_browser_called_them(service):
    aino = await (await host(service, "rassi")).start()
    texts = [await playing.record(service, aino.table, names) for names in ((), ("X", "Ilves"))]
    assert [read(text).names[:3] for text in texts] == [
        ("Aino", "Bot 1", "Bot 2"),
        ("Aino", "Ilves", "Bot 2"),
    ]


async def test_a_code_leads_to_the_rematch(service):
    aino = await (await host(service, "rassi")).start()
    await aino.act(a.End())
    await aino.act(a.Rematch())
    table = await service.current_table(aino.table)
    assert await playing.find_by_code(service, table.code.lower()) == table.rematch


async def test_play_now_deals_at_once_or_leaves_no_table_behind(service):
    body = {"game": "ristiklappi", "name": "Aino", "rules": {}, "pace": "slow", "level": "easy"}
    created = await playing.play_alone(service, service.tokens.issue(), **body, partner="random")
    aino = Player(service, created.table, created.token)
    state = await aino.state()
    assert [seat.bot for seat in state.seats] == [None, "easy", "random", "easy"]
    with pytest.raises(PakkaError):
        await playing.play_alone(service, aino.token, **body, partner="unknown")
    assert [each.status for each in await history.own_tables(service, aino.person)] == ["playing"]
