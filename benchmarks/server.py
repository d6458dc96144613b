"""What one server process holds, its top speed against boardgame.io's, and two processes' delay.

Run from the checkout, with the `bench` group installed: python -m benchmarks.server
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.loading import Load, drive_pakka, install_load, load, node, pakka_load, roomy_server
from tests.databases import Postgres

HELD_TABLES = (250, 500)
SATURATING_TABLES = 100
# Each is a game of load/peer-games.mjs, and whether it is stored in files.
PEERS = {"tricks": ("tricks", False), "idle": ("idle", False), "tricks, files": ("tricks", True)}


def hold(folder: Path, seconds: int) -> None:
    print("Four-person tables, each at a move a second")
    for tables in HELD_TABLES:
        with roomy_server(folder / f"hold-{tables}.db") as server:
            figures = drive_pakka(server, tables=tables, seconds=3 * seconds, interval=1000)
        print(f"  {tables} tables    {figures}")


def saturate(folder: Path, seconds: int) -> None:
    """The servers take turns of a second, so that the machine's drift falls on all alike."""
    print(f"{SATURATING_TABLES} four-seat tables, as fast as they are answered")
    with roomy_server(folder / "sample.db") as server:
        view = drive_pakka(server, tables=20, seconds=1).view
    with ExitStack() as stack:
        loads = {}
        for name, by_post in (("Pakka", False), ("Pakka, POST", True)):
            server = stack.enter_context(roomy_server(folder / f"{name}.db"))
            tables = pakka_load(server, tables=SATURATING_TABLES, byPost=by_post)
            loads[name] = stack.enter_context(tables)
        for name, (game, in_files) in PEERS.items():
            store = str(folder.resolve() / "peer") if in_files else None
            loads[name] = stack.enter_context(_peer(game, view, store))
        for _ in range(2 * seconds):
            figures = {name: tables.play(1) for name, tables in loads.items()}
    for name, each in figures.items():
        print(f"  {name:<14}{each}")
    for name in ("Pakka", "Pakka, POST"):
        ratios = (f"{figures[name].rate / figures[peer].rate:.2f}× {peer}" for peer in PEERS)
        print(f"  {name:<14}{'; '.join(ratios)}")


def across(folder: Path, seconds: int) -> None:
    print("50 tables at a move a second, with the seats shared between two processes")
    with Postgres() as postgres:
        for name, database in (
            ("SQLite", folder / "two.db"),
            ("PostgreSQL", postgres.new_database()),
        ):
            with roomy_server(database) as one, roomy_server(database) as two:
                figures = drive_pakka(one, two, tables=50, seconds=2 * seconds, interval=1000)
            print(f"  {name:<14}{figures}")


@contextmanager
def _peer(game: str, view: str, folder: str | None) -> Iterator[Load]:
    plan = {"game": game, "view": json.loads(view), "folder": folder}
    with node("peer-server.mjs", json.dumps(plan)) as server:
        assert server.stdout is not None
        port = int(server.stdout.readline())
        with load("peer", [port], server.pid, tables=SATURATING_TABLES) as tables:
            yield tables


def main() -> None:
    parts = {part.__name__: part for part in (hold, saturate, across)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--seconds", type=int, default=10)
    arguments = parser.parse_args()
    install_load()
    # Beside the checkout's files, as a temporary folder may be in memory, where a commit is free.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        for name in [arguments.only] if arguments.only else parts:
            parts[name](Path(folder), arguments.seconds)


if __name__ == "__main__":
    main()
