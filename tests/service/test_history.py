import pytest

from pakka.service import history
from pakka.service.tables import actions as a
from tests.service.players import host, two_players
from tests.service.scenes import Scene

pytestmark = pytest.mark.anyio


async def test_the_history_comes_in_pages_and_the_public_list_whole(service):
    scenes = [Scene("Aino", "Eero", game="rassi").start() for _ in range(history.PAGE + 1)]
    for number, scene in enumerate(scenes):
        scene.now += number
        scene.does("Eero", a.Leave())
        scene.does("Aino", a.Pause(paused=True))
    assert await service.store.append([scene.whole() for scene in scenes])
    pages = [await history.past_matches(service, "Eero", page) for page in range(2)]
    assert [page.more for page in pages] == [True, False]
    listed = [match.table for page in pages for match in page.matches]
    assert listed == [scene.id for scene in reversed(scenes)]
    assert len(await history.own_tables(service, "Aino")) == len(scenes)


async def test_someone_who_gave_up_their_seat_keeps_a_trace_of_the_match(service):
    leaver, other = await two_players(service)
    await leaver.act(a.Leave())
    (past,) = (await history.past_matches(service, leaver.person)).matches
    assert (past.career.verdict, past.running) == ("left", True)
    assert await history.unfinished(service, leaver.person) == []
    assert [each.table for each in await history.unfinished(service, other.person)] == [past.table]


async def test_a_match_that_was_ended_in_its_first_round_is_listed(service):
    aino = await (await host(service, "rassi")).start()
    await aino.act(a.End())
    (past,) = (await history.past_matches(service, aino.person)).matches
    assert (past.career.verdict, past.rounds) == ("unfinished", 0)
