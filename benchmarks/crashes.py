"""`kill -9` at random moments under load, on each database.

Run from the checkout: python -m benchmarks.crashes
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.databases import Postgres
from tests.server.crashes import survive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--only", choices=("SQLite", "PostgreSQL"))
    kills, only, faults = parser.parse_args().kills, parser.parse_args().only, 0
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        databases = {"SQLite": Path(folder) / "pakka.db", "PostgreSQL": postgres.new_database()}
        for name in [only] if only else databases:
            outcome = survive(databases[name], kills)
            print(f"{name}, {kills} kills: {outcome}", flush=True)
            faults += outcome.lost + outcome.extra
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
