"""What one server process holds, its top speed against boardgame.io's, and two processes' delay.

Run from the checkout, with the `bench` group installed: python -m benchmarks.server
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.loading import Figures, drive, drive_pakka, install_load, node, roomy_server
from tests.databases import Postgres

SATURATING_TABLES = 100


def hold(folder: Path, seconds: int) -> None:
    print("500 four-person tables, each at a move a second")
    with roomy_server(folder / "hold.db") as server:
        print(
            f"  Pakka         {drive_pakka(server, tables=500, seconds=3 * seconds, interval=1000)}"
        )


def saturate(folder: Path, seconds: int) -> None:
    print(f"{SATURATING_TABLES} four-seat tables, as fast as they are answered")
    ratios: dict[str, list[float]] = {"tricks": [], "idle": []}  # by boardgame.io's game
    for lap in range(3):
        with roomy_server(folder / f"saturate-{lap}.db") as server:
            ours = drive_pakka(server, tables=SATURATING_TABLES, seconds=seconds)
        print(f"  Pakka         {ours}")
        for game, laps in ratios.items():
            theirs = _peer(game, ours.view, seconds)
            print(f"  peer, {game:<8}{theirs}")
            laps.append(ours.rate / theirs.rate)
    for game, laps in ratios.items():
        print(f"  Median ratio to boardgame.io with the {game} game: {median(laps):.2f}×")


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


def _peer(game: str, view: str, seconds: int) -> Figures:
    with node("peer-server.mjs", f'{{"game": "{game}", "view": {view}}}') as server:
        assert server.stdout is not None
        port = int(server.stdout.readline())
        return drive("peer", [port], server.pid, tables=SATURATING_TABLES, seconds=seconds)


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
