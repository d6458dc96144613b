"""Databases that the first release wrote. They are frozen: a later release must open them whole.

database1.json holds each player's token, and what the server then answered to it.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import psycopg
import pytest

from pakka.service.tables.entries import Entry
from tests.promises.frozen import cut_to
from tests.servers import Person, Server

HERE = Path(__file__).parent
ANSWERS = json.loads((HERE / "database1.json").read_text(encoding="utf-8"))


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return shutil.copy(HERE / "database1.sqlite", tmp_path)
    url = request.getfixturevalue("postgres").new_database()
    with psycopg.connect(url) as connection:
        connection.execute((HERE / "database1.postgres.sql").read_text(encoding="utf-8"))
    return url


@pytest.mark.slow
def test_it_gives_the_same_answers_and_its_matches_go_on(database):
    with Server(database) as server:
        for token, answers in ANSWERS.items():
            for path, frozen in answers.items():
                assert cut_to(Person(server, token=token).ask("GET", path), frozen) == frozen, path
        host = Person(server, token=next(iter(ANSWERS)))
        unfinished = [each for each in host.ask("GET", "api/tables") if each["assisted"]]
        host.table = unfinished[0]["table"]
        assert host.play_out()["view"]["winners"]


def test_the_sample_has_every_kind_of_entry(tmp_path):
    with closing(sqlite3.connect(shutil.copy(HERE / "database1.sqlite", tmp_path))) as sample:
        kinds = {
            json.loads(entry)["type"] for (entry,) in sample.execute("SELECT entry FROM pakka_log")
        }
    assert len(kinds) == len(get_args(Entry))
