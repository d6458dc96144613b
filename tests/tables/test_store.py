"""Each test runs on SQLite and on PostgreSQL."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from sqlalchemy import func, select, update

from pakka.errors import PakkaError
from pakka.tables import actions as a
from pakka.tables import cache
from pakka.tables.fold import unfold
from pakka.tables.hall import Hall
from pakka.tables.refusals import NotFound
from pakka.tables.store import leases, rows, schema
from pakka.tables.store.access import Access
from pakka.tables.store.backup import back_up
from pakka.tables.store.database import open_database
from pakka.tables.store.logs import Store
from pakka.tables.summary import summarise
from pakka.tables.terms import LOBBY_LIFE
from tests.tables.scenes import Scene


@pytest.fixture
def stores(new_database):
    """Two processes' stores on one new database."""
    location = new_database()
    with (
        closing(Store(open_database(location))) as one,
        closing(Store(open_database(location))) as two,
    ):
        yield one, two


def save(store, scene):
    while scene.appends:
        assert store.append([scene.appends.pop(0)])
    return scene


def stored(store, table_id):
    return list(unfold(table_id, None, store.read(table_id)))[-1]


def say(scene, text):
    scene.does("Aino", a.Say(type="say", text=text))
    return scene.appends.pop()


def test_a_log_replays_to_the_same_table(stores):
    scene = Scene("Aino", "Väinö 🃏", game="rassi", limit=10).start()
    scene.play_until(lambda table: table.winners)
    save(stores[0], scene)
    assert stored(stores[1], scene.id) == scene.table
    (listed,) = stores[1].tables_of("Väinö 🃏")
    assert (listed.ply, listed.summary.winners) == (scene.table.ply, scene.table.winners)
    assert len(listed.summary.results) == listed.summary.round
    assert stores[1].tables_of("Eero") == []


def test_of_two_entries_with_one_number_only_the_first_is_kept(stores):
    scene = save(stores[0], Scene("Aino"))
    before, first = scene.table, say(scene, "first")
    scene.table = before
    assert stores[0].append([first])
    assert not stores[1].append([say(scene, "second")])
    assert [line.said.text for line in stored(stores[1], scene.id).chat] == ["first"]


def test_a_conflict_or_a_fault_does_not_fail_the_rest_of_its_commit(stores):
    appends = [say(save(stores[0], Scene("Aino")), "hei") for _ in range(5)]
    assert stores[1].append([appends[3]])
    appends[1] = appends[1]._replace(entries=[])

    async def together():
        access = Access(stores[0])
        commits = (access.append([append]) for append in appends)
        outcomes = await asyncio.gather(*commits, return_exceptions=True)
        await access.close()
        return outcomes

    outcomes = asyncio.run(together())
    assert isinstance(outcomes.pop(1), ValueError)
    assert outcomes == [True, True, False, True]


def test_a_commit_of_more_rows_than_fit_one_statement_keeps_each_tables_own(stores, monkeypatch):
    monkeypatch.setattr(rows, "ROWS_AT_ONCE", 2)
    scenes = [save(stores[0], Scene(f"Host {n}", "A", "B", "C").start()) for n in range(5)]
    for number, scene in enumerate(scenes):
        scene.now += number
        if number % 2:
            scene.move()
        else:
            scene.does(scene.host, a.End(type="end"))
    assert stores[0].append([scene.appends.pop() for scene in scenes])
    for scene in scenes:
        table, (listed,) = scene.table, stores[1].tables_of(scene.host)
        assert stored(stores[1], scene.id) == table
        assert (listed.ply, listed.turn, listed.updated) == (table.ply, table.turn, table.updated)
        assert listed.summary == summarise(table)


def test_a_commit_is_announced_to_other_processes_only(stores):
    changes = stores[1].changes(Event())
    assert next(changes) is None
    save(stores[1], Scene("Aino"))
    other = save(stores[0], Scene("Eero"))
    assert next(changes) == [other.id]
    changes.close()


def test_a_deleted_table_leaves_no_row_and_takes_no_entry(stores):
    scene = save(stores[0], Scene("Aino", "Eero").start())
    assert stores[1].delete(scene.id)
    assert not stores[0].append([say(scene, "hei")])
    with stores[0].transaction() as connection:
        for table in (schema.tables, schema.log, schema.players):
            assert connection.scalar(select(func.count()).select_from(table)) == 0


def test_a_lease_shows_a_person_until_their_process_stops_renewing_it(stores):
    one, two = stores
    leases.renew(one, {("table", "Aino")}, now=100)
    assert leases.present_elsewhere(two, "table", now=105) == {"Aino"}
    assert leases.present_elsewhere(one, "table", now=105) == set()
    assert leases.present_elsewhere(two, "table", now=111) == set()
    assert leases.renew(two, set(), now=111) == {"table"}


def test_leases_that_another_process_swept_away_are_taken_again(stores):
    one, two = stores
    held, here = {("table", "Aino"), ("table", "Eero")}, {("table", "Aino"), ("table", "Liisa")}
    leases.renew(one, held, now=100)
    leases.renew(one, here, now=101, held=held)
    assert leases.present_elsewhere(two, "table", now=102) == {"Aino", "Liisa"}
    leases.renew(two, set(), now=120)
    leases.renew(one, here, now=121, held=here)
    assert leases.present_elsewhere(two, "table", now=122) == {"Aino", "Liisa"}


def test_old_lobbies_expire_and_played_matches_stay(stores):
    old_lobby, new_lobby, old_match = (
        Scene("Aino"),
        Scene("Aino"),
        Scene("A", "B", "C", "D").start(),
    )
    new_lobby.now = time.time() - LOBBY_LIFE + 600
    new_lobby.join("Eero")
    for scene in (old_lobby, new_lobby, old_match):
        save(stores[0], scene)

    async def serve():
        async with Hall(stores[1]).running(), asyncio.timeout(20):
            while await asyncio.to_thread(stores[0].read, old_lobby.id):
                pass

    asyncio.run(serve())
    assert stored(stores[0], new_lobby.id).status == "lobby"
    assert stored(stores[0], old_match.id).status == "playing"


def test_memory_is_a_bounded_cache(stores, monkeypatch):
    monkeypatch.setattr(cache, "SIZE", 2)
    ids = [save(stores[0], Scene("Aino")).id for _ in range(6)]

    async def visit():
        hall = Hall(stores[1])
        in_use = await hall.cache.get(ids[0])
        for table_id in ids[1:]:
            await hall.cache.get(table_id)
        kept = [n for n, table_id in enumerate(ids) if hall.cache.peek(table_id)]
        assert await hall.cache.get(ids[0]) is in_use
        with pytest.raises(NotFound):
            await hall.cache.get("0" * 32)
        await hall.access.close()
        return kept

    assert asyncio.run(visit()) == [0, 4, 5]


def test_processes_that_start_together_make_one_schema(new_database):
    def secret(location):
        with closing(Store(open_database(location))) as store:
            return store.secret()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(secret, [new_database()] * 4))) == 1


def test_a_backup_is_a_database_of_either_kind_and_overwrites_nothing(
    stores, new_database, tmp_path
):
    scene = save(stores[0], Scene("Aino", "Eero").start())
    file, moved = str(tmp_path / "backup.db"), new_database()
    assert back_up(stores[1], file) == 1
    with closing(Store(open_database(file))) as copy:
        back_up(copy, moved)
        for taken in (file, moved):
            with pytest.raises(PakkaError, match="overwrites nothing"):
                back_up(copy, taken)
    with closing(Store(open_database(moved))) as restored:
        assert stored(restored, scene.id) == scene.table
        assert restored.secret() == stores[0].secret()
        assert restored.tables_of("Eero") == stores[0].tables_of("Eero")


def test_a_database_from_a_newer_version_is_refused(new_database):
    location = new_database()
    with closing(Store(open_database(location))) as store:
        with store.transaction() as connection:
            connection.execute(update(schema.about).values(version=schema.VERSION + 1))
        with pytest.raises(PakkaError, match="upgrade Pakka"):
            open_database(location)
        with store.transaction() as connection:
            assert connection.scalar(select(schema.about.c.version)) == schema.VERSION + 1
