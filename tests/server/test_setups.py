"""Machines, names and databases that are not like the usual ones."""

import sqlite3

import pytest

from pakka.server.store.opening import open_database
from tests.commands import pakka_here
from tests.server.pairs import pair, play
from tests.servers import Person, Server, free_port, patched

pytestmark = pytest.mark.slow

# It tells of each connection whether small replies are sent at once.
WITHOUT_UVLOOP = """
import socket, sys
sys.modules["uvloop"] = None
from pakka.server.protocol import LimitedProtocol
def telling(self, data, receive=LimitedProtocol.data_received):
    link = self.transport.get_extra_info("socket")
    print("no delay:", link.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY) > 0, flush=True)
    receive(self, data)
LimitedProtocol.data_received = telling
"""


def test_a_name_with_dots_over_its_letters_is_known_as_browsers_send_it(tmp_path):
    flags = ("--public-url", "https://Mökki.example:8443/", "--allow-host", "sää.example")
    with Server(tmp_path / "pakka.db", *flags) as server:
        for headers, status in (
            ({"Host": "xn--mkki-5qa.example:8443"}, 200),
            ({"Origin": "https://xn--mkki-5qa.example:8443"}, 200),
            ({"Host": "xn--s-0faa.example"}, 200),
            ({"Host": "mokki.example"}, 403),
        ):
            assert Person(server).send("GET", "healthz", headers=headers).status_code == status


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_name_is_kept_whatever_the_databases_encoding(postgres, encoding):
    with Server(postgres.new_database(encoding)) as server:
        host = Person(server, "Väinö 🃏").create()
        server.restart()
        assert host.state()["seats"][0]["name"] == "Väinö 🃏"
        assert host.ask("GET", "api/tables")[0]["seats"][0]["name"] == "Väinö 🃏"


def test_of_several_hosts_the_one_that_answers_is_used(postgres):
    url = postgres.new_database().replace("@", f":salasana@127.0.0.1:{free_port()},")
    with Server(url) as server:
        play(pair(server), 2)
        assert "salasana" not in server.output


def test_a_pooler_works_in_session_mode_and_is_named_in_transaction_mode(
    postgres, capfd, monkeypatch
):
    monkeypatch.setenv("LANGUAGE", "en")
    with postgres.pooled(postgres.new_database(), "session") as url, Server(url) as server:
        play(pair(server), 2)
    with postgres.pooled(postgres.new_database(), "transaction") as url:
        status, _, err = pakka_here(capfd, "serve", "--no-browser", "--port", 0, "--db", url)
    assert (status, err.count("\n"), "session mode" in err) == (2, 1, True), err


def test_an_old_sqlite_is_named_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(ValueError, match=r"needs 3\.26 or newer"):
        open_database(str(tmp_path / "pakka.db"))
    assert not list(tmp_path.iterdir())


def test_without_uvloop_replies_are_not_held_back(tmp_path):
    with Server(tmp_path / "pakka.db", command=patched({}, WITHOUT_UVLOOP)) as server:
        play(pair(server), 2)
        assert ("no delay: True" in server.output, "False" in server.output) == (True, False)
