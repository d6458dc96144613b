"""What the SQL store does beyond what every store must. Each runs on SQLite and on PostgreSQL."""

import asyncio
import math
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from sqlalchemy import func, select, update

from pakka.engine.errors import PakkaError
from pakka.server.store import leases, schema
from pakka.server.store.backup import back_up
from pakka.server.store.database import Database
from pakka.server.store.opening import open_database
from pakka.server.store.sql_store import SqlStore
from pakka.service.live.commit import replay_rows
from tests.service.scenes import Scene


@pytest.fixture
def stores(new_database):
    """Two processes' stores on one new database."""
    location = new_database()
    with (
        closing(Database(open_database(location))) as one,
        closing(Database(open_database(location))) as two,
    ):
        yield one, two


def save(store, scene):
    while scene.appends:
        assert store.append([scene.appends.pop(0)])
    return scene


def stored(store, table_id):
    return list(replay_rows(table_id, None, store.read(table_id)))[-1]


def test_a_conflict_or_a_fault_does_not_fail_the_rest_of_its_commit(stores):
    appends = [save(stores[0], Scene("Aino")).say("hei") for _ in range(5)]
    assert stores[1].append([appends[3]])
    appends[1] = appends[1]._replace(log=[])

    async def together():
        store = SqlStore(stores[0])
        commits = (store.append([append]) for append in appends)
        outcomes = await asyncio.gather(*commits, return_exceptions=True)
        await store.aclose()
        return outcomes

    outcomes = asyncio.run(together())
    assert isinstance(outcomes.pop(1), IndexError)
    assert outcomes == [True, True, False, True]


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
    assert not stores[0].append([scene.say("hei")])
    with stores[0].transaction() as connection:
        for table in (schema.tables, schema.log, schema.players):
            assert connection.scalar(select(func.count()).select_from(table)) == 0


def test_a_lease_shows_a_person_until_their_process_stops_renewing_it(stores):
    one, two = stores
    leases.renew(one, {("table", "Aino")}, since=0, now=100)
    assert leases.seen_elsewhere(two, "table", now=105) == {"Aino": math.inf}
    assert leases.seen_elsewhere(one, "table", now=105) == {}
    assert leases.seen_elsewhere(two, "table", now=111) == {"Aino": 110}
    assert leases.renew(two, set(), since=108, now=111) == {"table"}
    assert leases.renew(two, set(), since=111, now=231) == set()
    assert leases.seen_elsewhere(two, "table", now=231) == {}


def test_leases_that_another_process_swept_away_are_taken_again(stores):
    one, two = stores
    held, here = {("table", "Aino"), ("table", "Eero")}, {("table", "Aino"), ("table", "Liisa")}
    present = {"Aino": math.inf, "Liisa": math.inf}
    leases.renew(one, held, since=0, now=100)
    leases.renew(one, here, since=100, now=101)
    assert leases.seen_elsewhere(two, "table", now=102) == present | {"Eero": 100}
    leases.renew(two, set(), since=0, now=300)
    leases.renew(one, here, since=101, now=301)
    assert leases.seen_elsewhere(two, "table", now=302) == present


def test_processes_that_start_together_make_one_schema(new_database):
    def secret(location):
        with closing(Database(open_database(location))) as store:
            return store.secret()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(secret, [new_database()] * 4))) == 1


def test_a_backup_is_a_database_of_either_kind_and_overwrites_nothing(
    stores, new_database, tmp_path
):
    scene = save(stores[0], Scene("Aino", "Eero").start())
    stores[0].join("Eero", "tablet")
    file, moved = str(tmp_path / "backup.db"), new_database()
    assert back_up(stores[1], file) == 1
    with closing(Database(open_database(file))) as copy:
        back_up(copy, moved)
        for taken in (file, moved):
            with pytest.raises(PakkaError, match="overwrites nothing"):
                back_up(copy, taken)
    with closing(Database(open_database(moved))) as restored:
        assert stored(restored, scene.id) == scene.table
        assert restored.joined_with("tablet") == ["Eero"]
        assert restored.secret() == stores[0].secret()
        assert restored.tables_of("Eero") == stores[0].tables_of("Eero")


def test_a_database_from_a_newer_version_is_refused(new_database):
    location = new_database()
    with closing(Database(open_database(location))) as store:
        with store.transaction() as connection:
            connection.execute(update(schema.about).values(version=schema.VERSION + 1))
        with pytest.raises(PakkaError, match="upgrade Pakka"):
            open_database(location)
        with store.transaction() as connection:
            assert connection.scalar(select(schema.about.c.version)) == schema.VERSION + 1


def test_a_lease_from_before_the_clock_was_set_back_is_dropped(stores):
    one, two = stores
    leases.renew(one, {("table", "Aino")}, since=0, now=5000)
    assert leases.renew(two, set(), since=99, now=100) == {"table"}
    assert leases.seen_elsewhere(two, "table", now=100) == {}


def test_sqlite_syncs_all_the_way_to_the_disk(tmp_path):
    with (
        closing(Database(open_database(str(tmp_path / "db")))) as store,
        store.transaction() as link,
    ):
        names = ("synchronous", "fullfsync", "secure_delete")
        assert [link.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == [2, 1, 1]
