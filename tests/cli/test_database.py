"""What a host sees of the tables, and how they back up and delete them while serving."""

import json
import re
import time

import pytest

from pakka.cli.database import DAY
from tests.commands import pakka_here
from tests.servers import Person, Server

pytestmark = pytest.mark.slow


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    return lambda server, *words: pakka_here(capsys, *words, "--db", server.database)


def three_tables(server):
    lobby, running, over = (Person(server, name).create() for name in ("Aino", "Eero", "Kyllikki"))
    over.invite("Väinö").does("say", text="Sauna on lämmin")
    running.start().in_turn()
    over.start().does("end")
    return lobby, running, over


def test_tables_are_listed_and_logged_without_secrets(new_database, run):
    with Server(new_database()) as server:
        assert run(server, "tables").out == "There are no tables.\n"
        lobby, running, over = three_tables(server)
        listed = json.loads(run(server, "tables", "--json").out)
        assert [(each["table"], each["status"], each["players"]) for each in listed] == [
            (lobby.table, "lobby", ["Aino"]),
            (running.table, "playing", ["Eero"]),
            (over.table, "over", ["Kyllikki", "Väinö"]),
        ]
        assert re.search(f"{over.table} .* over +Kyllikki, Väinö\n$", run(server, "tables").out)
        assert re.findall(r"Table (\w+)… (\w+): ristiklappi", server.output) == [
            (running.table[:8], "started"),
            (over.table[:8], "started"),
            (over.table[:8], "ended"),
        ]
        assert not re.search("[0-9a-f]{32}|Kyllikki", server.output.partition("Ctrl-C")[2])


def test_only_finished_tables_are_deleted_by_age_and_their_names_leave_the_disk(
    tmp_path, run, monkeypatch
):
    with Server(tmp_path / "pakka.db") as server:
        people = three_tables(server)
        assert run(server, "delete", "--older-than", 1).out == "Deleted 0 finished tables.\n"
        with monkeypatch.context() as later:
            later.setattr(time, "time", lambda now=time.time(): now + 2 * DAY)  # noqa: B008
            assert run(server, "delete", "--older-than", 1).out == "Deleted 1 finished table.\n"
        assert [each.send("GET", "api/tables/ID").status_code for each in people] == [200, 200, 404]
        on_disk = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        assert [text in on_disk for text in (b"Eero", b"Kyllikki", b"Sauna")] == [
            True,
            False,
            False,
        ]
        for words in ((), (people[0].table, "--older-than", 1)):
            assert "Give a table or --older-than" in run(server, "delete", *words).err


@pytest.fixture
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "pakka.db") as running:
        yield running


def test_a_backup_into_a_folder_is_dated(server, run, tmp_path):
    host = Person(server).create()
    said = run(server, "backup", tmp_path).out
    (copy,) = tmp_path.iterdir()
    assert re.fullmatch(r"pakka-\d{4}-\d\d-\d\d-\d{6}\.db", copy.name)
    assert str(copy) in said
    with Server(copy) as restored:
        assert host.via(restored).state() == host.state()


@pytest.mark.parametrize("named_by", ["id", "code"])
def test_a_table_is_deleted_with_its_rematches_and_no_other(server, run, named_by):
    host, other = (Person(server).create().start() for _ in range(2))
    series = [host.table]
    for _ in range(2):
        host.does("end")
        host.does("rematch")
        host.table = host.info()["rematch"]
        series.append(host.table)
    said = run(server, "delete", series[1] if named_by == "id" else host.info()["code"]).out
    assert re.findall("[0-9a-f]{32}", said) == series
    assert [each["table"] for each in json.loads(run(server, "tables", "--json").out)] == [
        other.table
    ]
