"""A token that is signed out works on no process, and a removed line is in no file."""

import sqlite3
from contextlib import closing
from random import Random

import psycopg
import pytest

from tests.commands import pakka_here
from tests.servers import Person, Server, eventually

pytestmark = pytest.mark.slow

ROOMY_CHAT = "--limit=chat=100000"


def spoil_a_table(server):
    """Gives the host, after a guest has written pages of lines among the host's own."""
    aino, random = Person(server).create("rassi"), Random(1)
    eero = aino.invite("Eero")
    for _ in range(60):
        eero.does("say", text="Ostakaa meiltä " * random.randint(1, 12))
        aino.does("say", text="Lopeta " * random.randint(1, 12))
    return aino


def test_a_removed_line_is_in_no_file_even_if_a_reader_was_in_the_way(tmp_path, capsys):
    def files():
        return b"".join(file.read_bytes() for file in tmp_path.iterdir())

    path = tmp_path / "pakka.db"
    with Server(path, ROOMY_CHAT) as server:
        aino = spoil_a_table(server)
        assert b"Ostakaa" in files()
        with closing(sqlite3.connect(path)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM pakka_log").fetchone()
            aino.does("remove", member=1, with_chat=True)
        eventually(lambda: b"Ostakaa" not in files())
        assert (
            pakka_here(capsys, "backup", str(tmp_path / "copy.db"), "--db", str(path)).status == 0
        )
        assert b"Ostakaa" not in files()
        chat = aino.info()["chat"]
        server.restart()
        assert aino.info()["chat"] == chat != []


def test_on_postgresql_the_line_is_erased_and_every_process_refuses_an_old_token(postgres):
    url = postgres.new_database()
    with Server(url, ROOMY_CHAT) as first, Server(url) as second:
        aino = spoil_a_table(first)
        aino.does("remove", member=1, with_chat=True)
        with psycopg.connect(url) as connection:
            stored = str(connection.execute("SELECT entry FROM pakka_log").fetchall())
        assert ("Lopeta" in stored, "Ostakaa" in stored) == (True, False)

        heir = aino.onlooker()
        aino.call("sign_out_others", successor=heir.token)
        eventually(lambda: aino.via(second).send("GET", "api/tables/ID").status_code == 401)
        second.restart()
        assert aino.via(second).send("GET", "api/tables/ID").json()["code"] == "signed_out"
        assert heir.via(second).state()["seat"] == 0
