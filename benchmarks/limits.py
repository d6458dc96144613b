"""Each stated limit at a tenth of its value, at its value and just past it, under a memory cap.

Run from the checkout: python -m benchmarks.limits
"""

import sys
import tempfile
import time
from pathlib import Path

from tests.server.limits import LIMITS, Limit, capped_server, visitor
from tests.servers import Server

TIME_CAP = 10.0  # seconds
MOST_GROWTH = 15  # of the time, for ten times the input


def tried(server: Server, limit: Limit, size: int) -> tuple[str, float]:
    """The outcome, and the shortest time of three tries if the time is to be compared."""
    times = []
    for _ in range(3 if limit.scales and size < limit.value else 1):
        step, start = limit.attempt(visitor(server), size), time.perf_counter()
        outcome = step()
        times.append(time.perf_counter() - start)
    return outcome, min(times)


def main() -> None:
    faults = 0
    for name, limit in LIMITS.items():
        with (
            tempfile.TemporaryDirectory() as folder,
            capped_server(Path(folder), alone=limit.alone) as server,
        ):
            tenth = tried(server, limit, max(limit.value // 10, 1))[1] if limit.scales else None
            below, seconds = tried(server, limit, limit.value)
            past, refused_in = tried(server, limit, limit.value + 1)
            growth = seconds / tenth if tenth else 0
            holds = (below, past) == ("ok", limit.refusal) and max(seconds, refused_in) < TIME_CAP
            faults += not (holds and growth < MOST_GROWTH)
            print(
                f"{name:15}{limit.value:>10,}: {below} in {seconds * 1000:.0f} ms"
                + (f" ({growth:.1f}× a tenth's time)" if tenth else "")
                + f"; {past} in {refused_in * 1000:.0f} ms",
                flush=True,
            )
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
