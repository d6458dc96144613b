"""`pakka serve` as a host meets it: its banner, and one clear line for whatever is wrong."""

import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from pakka.server import addresses
from pakka.server.store.opening import open_database
from tests.commands import pakka_here
from tests.servers import Person, Server, eventually, free_port


@pytest.fixture
def refused(capfd, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def refused(*flags):
        status, out, err = pakka_here(capfd, "serve", "--no-browser", "--port", "0", *flags)
        assert (status, out, err.count("\n")) == (2, "", 1), err
        return err

    return refused


@pytest.mark.slow
def test_lan_prints_the_address_and_its_qr_code(tmp_path):
    with Server(tmp_path / "pakka.db", "--lan") as server:
        eventually(lambda: "Every move is saved" in server.output)
        assert f"Guests come to {server.url}" in server.output
        assert server.output.count("█") > 100
        assert Person(server).call("setup")["public_url"] == server.url


def test_a_home_networks_address_comes_before_a_containers(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.3",
        "wlan0": "192.168.1.7",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 7255))
    assert addresses.urls(everywhere, announce=True) == (
        "http://127.0.0.1:7255/",
        ["http://192.168.1.7:7255/", "http://172.17.0.1:7255/"],
    )


def test_a_port_in_use(refused, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refused("--port", port, "--db", tmp_path / "pakka.db")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--public-url", "example.org"), "public URL"),
        (("--trusted-proxy", "*"), "trusted proxy"),
        (("--limit", "tabels=5"), "Did you mean tables?"),
        (("--limit", "tables=0"), "limit tables is a whole number"),
        (("--db", "mysql://x"), "postgresql://"),
        (("--db", "~no-such-user/pakka.db"), "Cannot use the database"),
    ],
)
def test_a_bad_flag(refused, flags, cause):
    assert cause in refused(*flags)


def test_a_database_that_cannot_be_reached_does_not_show_its_password(refused):
    line = refused("--db", f"postgresql://pakka:salasana@127.0.0.1:{free_port()}/pakka")
    assert "Cannot use the database" in line
    assert "salasana" not in line


def test_a_database_that_cannot_be_written(refused, tmp_path, postgres):
    (tmp_path / "file").touch()
    assert "Cannot use the database" in refused("--db", tmp_path / "file" / "pakka.db")
    url = postgres.new_database()
    open_database(url).engine.dispose()
    assert "read-only" in refused("--db", f"{url}?options=-cdefault_transaction_read_only%3Don")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "not a database"),
        ("CREATE TABLE recipes (name)", "another program's"),
        (
            "CREATE TABLE pakka_about (version); INSERT INTO pakka_about VALUES (99)",
            "upgrade Pakka",
        ),
    ],
)
def test_a_file_that_is_not_our_database_is_left_untouched(refused, tmp_path, script, cause):
    path = tmp_path / "other.db"
    if script is None:
        path.write_text("A shopping list, long enough to fill a database's header. " * 5)
    else:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)
    before = path.read_bytes()
    assert cause in refused("--db", path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])
