import pytest

from pakka.engine.errors import PakkaError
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


async def listed(service, scene, person):
    assert await service.store.append(scene.appends)
    scene.appends.clear()
    return (await history.past_matches(service, person)).matches


async def test_someone_who_left_has_the_score_that_they_left_with(service):
    scene = Scene("Aino", "Eero", game="rassi", limit=30).start()
    scene.play_until(lambda table: table.play.round_number == 2)
    scores = scene.table.play.state.scores
    scene.does("Aino", a.Leave())
    scene.play_until(lambda table: table.play.round_number == 3)
    scene.appends = [scene.whole()]
    (past,) = await listed(service, scene, "Aino")
    assert past.scores == scores != scene.table.play.state.scores


@pytest.mark.parametrize("leaves", [False, True])
async def test_a_match_is_lost_as_soon_as_one_is_out(service, leaves):
    scene = Scene("Aino", "Eero", "Liisa", game="rassi", players=3, limit=10).start()
    scene.play_until(lambda table: table.play.out)
    loser = scene.table.roster.holder(scene.table.play.out[0]).person
    if leaves:
        scene.does(loser, a.Leave())
    scene.appends = [scene.whole()]
    (past,) = await listed(service, scene, loser)
    assert (past.career.verdict, past.career.unassisted, past.running) == ("lost", True, True)


async def test_only_ones_own_match_is_deleted_and_a_shared_one_leaves_only_ones_list(service):
    alone = await (await host(service, "rassi")).start()
    first, second = await two_players(service)
    for table in (alone.table, first.table):
        with pytest.raises(PakkaError, match="you alone"):
            await history.delete_match(service, table, first.person)
    for _ in range(2):
        await history.delete_match(service, alone.table, alone.person)
    assert await service.store.read(alone.table) == []

    with pytest.raises(PakkaError, match="still"):
        await first.act(a.Unlist())
    await (first if (await first.state()).seat == 0 else second).act(a.End())
    before = await history.past_matches(service, second.person)
    await first.act(a.Unlist())
    assert (await history.past_matches(service, first.person)).matches == []
    assert await history.past_matches(service, second.person) == before
