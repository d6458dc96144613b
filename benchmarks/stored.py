"""Start-up and move times with 100,000 stored matches, against those with none.

Run from the checkout, with the `bench` group installed: python -m benchmarks.stored
The full database takes 2 to 10 GB of disk while this runs.
"""

import argparse
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.loading import drive_pakka, install_load, roomy_server
from pakka.server.store.database import Database
from pakka.server.store.opening import open_database
from tests.service.scenes import Scene

COPY = """
CREATE TEMP TABLE copies AS
  WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
  SELECT lower(hex(randomblob(16))) AS id FROM n ORDER BY id;
INSERT INTO pakka_log
  SELECT c.id, seq, ply, at, entry FROM copies c CROSS JOIN pakka_log WHERE table_id = '{first}';
INSERT INTO pakka_players SELECT id, lower(hex(randomblob(32))) FROM copies;
INSERT INTO pakka_tables (id, code, share, summary, ply, turn, opened, updated, due)
  SELECT c.id, hex(randomblob(4)), c.id, summary, ply, turn, opened, updated, due
  FROM copies c CROSS JOIN pakka_tables t WHERE t.id = '{first}';
"""


def fill(path: Path, count: int) -> None:
    """One real match to two game points, and copies of it under other ids."""
    scene = Scene("Aino", target=2).start()
    scene.play_until(lambda table: table.play.winners)
    with closing(Database(open_database(str(path)))) as store:
        store.append([scene.whole()])
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=OFF")
        database.executescript(COPY.format(count=count, first=scene.id))
    print(f"{count:,} matches of {scene.table.play.ply} moves: {path.stat().st_size / 1e6:,.0f} MB")


def lap(path: Path) -> tuple[float, float, float]:
    began = time.perf_counter()
    with roomy_server(path) as server:
        start_up = (time.perf_counter() - began) * 1000
        figures = drive_pakka(server, tables=50, seconds=5, interval=200)
    return start_up, figures.p50, figures.p99


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000)
    install_load()
    with tempfile.TemporaryDirectory(dir=".") as folder:
        full = Path(folder) / "full.db"
        fill(full, parser.parse_args().matches)
        laps = [(lap(Path(folder) / f"empty-{n}.db"), lap(full)) for n in range(5)]
    for n, name in enumerate(("start-up", "move, p50", "move, p99")):
        empty, stored = (median(each[side][n] for each in laps) for side in (0, 1))
        print(f"  {name:<10}{empty:8.1f} ms with none{stored:8.1f} ms full{stored / empty:6.2f}×")


if __name__ == "__main__":
    main()
