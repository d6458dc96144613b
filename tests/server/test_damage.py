"""A log with a row that is cut, wrong or missing. Each runs on SQLite and on PostgreSQL."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import delete, update

import pakka
from pakka.server.store.database import Database
from pakka.server.store.opening import open_database
from pakka.server.store.schema import log, tables
from tests.server.pairs import pair, play, refusal
from tests.servers import Person, Server

pytestmark = pytest.mark.slow

# What is done to a row in the second round, or with "last" to the last row.
DAMAGES = {
    "cut": lambda row: update(log).values(entry=row.entry[:20]),
    "illegal": lambda row: update(log).values(
        entry=json.dumps(json.loads(row.entry) | {"move": "stock"})
    ),
    "missing": lambda _: delete(log),
    "last": lambda _: delete(log),
}


def into_round_2(server):
    people = pair(server)
    while people[0].state()["view"]["round"] < 2:
        play(people)
    play(people, 4)
    return people[0]


def test_damage_is_named_and_kept_to_its_table_and_the_rounds_before_it_download(new_database):
    with Server(new_database()) as server:
        hosts = {kind: into_round_2(server) for kind in DAMAGES}
        records = {kind: host.ask("GET", "api/tables/ID/record") for kind, host in hosts.items()}
        shares = {kind: host.info()["share"] for kind, host in hosts.items()}
        others, entries = pair(server), {}
        server.kill()
        with closing(Database(open_database(server.database))) as database:
            for kind, host in hosts.items():
                row = database.read(host.table)[-1 if kind == "last" else -4]
                entries[kind], place = row.seq, (log.c.table_id == host.table, log.c.seq == row.seq)
                with database.transaction() as connection:
                    connection.execute(DAMAGES[kind](row).where(*place))
        server.start()
        for kind, host in hosts.items():
            for reply in (host.send("GET", "api/tables/ID"), host.move(0, "keep")):
                assert refusal(reply) == (409, "table_damaged"), kind
            line = f"Table {host.table[:8]}… is damaged at entry {entries[kind]} "
            assert (server.output.count(line), host.table in server.output) == (1, False)
            assert host.ask("GET", "api/tables/ID/record") == records[kind]
            assert len(pakka.load(json.dumps(records[kind])).results) == 1
            assert host.call("share", share=shares[kind])["rounds"] == 1
        play(others, 2)


def test_a_damaged_summary_or_first_entry_hides_no_other_table(new_database):
    with Server(new_database()) as server:
        first = Person(server).create()
        second, third = (Person(server, token=first.token).create() for _ in range(2))
        server.kill()
        with (
            closing(Database(open_database(server.database))) as database,
            database.transaction() as connection,
        ):
            connection.execute(update(tables).where(tables.c.id == first.table).values(summary="{"))
            connection.execute(delete(log).where(log.c.table_id == second.table))
        server.start()
        listed = [each["table"] for each in first.ask("GET", "api/tables")]
        assert listed == [third.table, second.table]
        assert refusal(second.send("GET", "api/tables/ID")) == (409, "table_damaged")


def test_a_row_that_is_cut_inside_a_character_is_damage_and_no_outage(tmp_path):
    with Server(tmp_path / "pakka.db") as server:
        host = Person(server, "Väinö").create()
        server.kill()
        with closing(sqlite3.connect(server.database)) as database, database:
            cut = '{"type":"arrived","name":"Vä'.encode()[:-1]
            database.execute("UPDATE pakka_log SET entry = CAST(? AS TEXT) WHERE seq = 1", [cut])
        server.start()
        assert refusal(host.send("GET", "api/tables/ID")) == (409, "table_damaged")
