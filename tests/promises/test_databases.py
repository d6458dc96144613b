"""A database of each format version. They are frozen: a later release must open them whole.

databaseN.json holds each player's token, and what the server then answered to it.
"""

import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import get_args

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from pakka.server.store.database import Database
from pakka.server.store.opening import open_database, stored_version
from pakka.server.store.schema import VERSION, metadata
from pakka.service.identity import Tokens
from pakka.service.tables.changes import replay_log
from pakka.service.tables.entries import Entry, decode
from pakka.service.tables.summary import decode_summary
from tests.commands import pakka_here
from tests.promises.frozen import cut_to
from tests.servers import Person, Server, eventually
from tests.service.scenes import Scene

HERE = Path(__file__).parent
LOG = (HERE / "log2.jsonl").read_text(encoding="utf-8").splitlines()  # one more lobby's entries
LATER_LOG = (HERE / "log3.jsonl").read_text(encoding="utf-8").splitlines()  # and a take-back
VERSIONS = range(1, VERSION + 1)


def sqlite_sample(version, folder):
    return shutil.copy(HERE / f"database{version}.sqlite", folder)


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, version, tmp_path):
    if request.param == "sqlite":
        return sqlite_sample(version, tmp_path)
    url = request.getfixturevalue("postgres").new_database()
    with psycopg.connect(url) as connection:
        connection.execute((HERE / f"database{version}.postgres.sql").read_text(encoding="utf-8"))
    return url


@pytest.mark.slow
@pytest.mark.parametrize("version", VERSIONS)
def test_it_gives_the_same_answers_and_its_matches_go_on(database, version):
    by_token = json.loads((HERE / f"database{version}.json").read_text(encoding="utf-8"))
    with Server(database) as server:
        for token, answers in by_token.items():
            for path, frozen in answers.items():
                assert cut_to(Person(server, token=token).ask("GET", path), frozen) == frozen, path
        host = Person(server, token=next(iter(by_token)))
        unfinished = [each for each in host.ask("GET", "api/tables") if each["assisted"]]
        host.table = unfinished[0]["table"]
        assert host.play_out()["view"]["winners"]


@pytest.mark.parametrize("version", VERSIONS)
def test_once_opened_it_has_the_tables_and_indexes_of_a_new_one(database):
    with closing(Database(open_database(database))) as opened, opened.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_samples_have_every_kind_of_entry(tmp_path):
    kinds = {json.loads(entry)["type"] for entry in LOG + LATER_LOG}
    for version in VERSIONS:
        with closing(sqlite3.connect(sqlite_sample(version, tmp_path))) as sample:
            rows = sample.execute("SELECT entry FROM pakka_log")
            kinds |= {json.loads(entry)["type"] for (entry,) in rows}
    assert len(kinds) == len(get_args(Entry))


def test_a_chat_that_was_removed_stays_removed():
    *_, table = replay_log("", None, [(0, decode(entry)) for entry in LOG])
    assert [line.text for line in table.chat.lines if not line.news] == ["Tervetuloa"]


def test_a_move_that_was_taken_back_stays_taken_back():
    *_, table = replay_log("", None, [(0, decode(entry)) for entry in LATER_LOG])
    assert (table.assisted, table.play.was_undone, table.play.turn) == (True, True, 0)


@pytest.mark.parametrize("damaged", [False, True])
def test_version_2_finds_who_had_left_a_match_and_survives_a_damaged_log(damaged, tmp_path, caplog):
    """A player's departure is appended to a running match, as the first release wrote it."""
    path = sqlite_sample(1, tmp_path)
    with closing(sqlite3.connect(path)) as sample, sample:
        table, seq, ply, text = sample.execute(
            "SELECT id, max(seq), t.ply, summary FROM pakka_tables t"
            " JOIN pakka_log ON id = table_id WHERE summary LIKE '%\"playing\"%' GROUP BY id"
        ).fetchone()
        seats = decode_summary(text).seats
        leaver = seats[0].person
        bots = [{"member": None, "bot": "normal", "wins": 0}] * len(seats)
        entry = "{" if damaged else json.dumps({"type": "seated", "seats": bots})
        sample.execute("INSERT INTO pakka_log VALUES (?, ?, ?, 0, ?)", (table, seq + 1, ply, entry))
        sample.execute("UPDATE pakka_tables SET summary = replace(summary, ?, '')", (leaver,))
    with closing(Database(open_database(path))) as opened:
        (row,) = (row for row in opened.tables_of(leaver) if row.id == table)
    assert (leaver in decode_summary(row.summary).former) != damaged
    assert ("is damaged" in caplog.text) == damaged


@pytest.mark.parametrize("version", [3])
def test_a_token_that_was_signed_out_stays_so(database):
    token = "d48bf68ece7bd507a82d3163e696241ab077e307d5366aa04dd3a56d9faf9534"
    with closing(Database(open_database(database))) as opened:
        assert opened.signed_out() == [Tokens(opened.secret()).person(token)]


def test_version_3_erases_the_lines_that_were_only_hidden(tmp_path):
    path = sqlite_sample(2, tmp_path)
    with closing(sqlite3.connect(path)) as sample, sample:
        sample.execute("INSERT INTO pakka_tables VALUES ('id', '', '', '', 0, NULL, 0, 0, NULL)")
        sample.executemany("INSERT INTO pakka_log VALUES ('id', ?, 0, 0, ?)", enumerate(LOG))
    with closing(Database(open_database(path))) as opened:
        stored = [row.entry for row in opened.read("id")]
    assert stored == [entry.replace('"Ostakaa meiltä"', "null") for entry in LOG] != LOG


def test_version_3_gives_a_waiting_lobby_two_weeks(tmp_path):
    path, lobby = sqlite_sample(2, tmp_path), Scene("Aino").whole()
    with closing(Database(open_database(path, create=False))) as old:
        assert old.append([lobby._replace(table=lobby.table._replace(due=0))])
    with closing(Database(open_database(path))) as opened:
        assert opened.row(lobby.table.id).due == lobby.table.updated + 14 * 24 * 3600


def layout(location):
    """The version, and the names of the tables."""
    with closing(Database(open_database(location, create=False))) as db, db.transaction() as link:
        return stored_version(link, ""), sorted(inspect(link).get_table_names())


@pytest.mark.parametrize("version", VERSIONS)
def test_only_serving_migrates_it_and_a_backup_has_its_version(database, version, tmp_path, capsys):
    before, copy = layout(database), str(tmp_path / "copy.db")
    for words, status in ((["tables"], 0), (["backup", copy], 0), (["delete", "0" * 32], 2)):
        assert pakka_here(capsys, *words, "--db", database).status == status
    assert layout(database) == layout(copy) == before
    assert before[0] == version


def test_a_migration_keeps_a_copy_and_waits_for_another_process(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("pakka.server.store.sqlite.LOCK_WAIT", 0.05)
    path = sqlite_sample(1, tmp_path)
    before = layout(path)
    with ThreadPoolExecutor() as pool, closing(sqlite3.connect(path)) as other:
        other.execute("PRAGMA journal_mode=WAL")
        other.execute("BEGIN IMMEDIATE")
        opening = pool.submit(open_database, path)
        eventually(lambda: "Waiting" in caplog.text or opening.done())
        other.rollback()
        opening.result().engine.dispose()
    (copy,) = tmp_path.glob("database1-version-1-*.db")
    assert (layout(str(copy)), layout(path)[0]) == (before, VERSION)
