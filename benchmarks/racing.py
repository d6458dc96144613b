"""Comparing speeds on a machine whose speed drifts."""

import time
from collections.abc import Callable
from statistics import median

LAP = 0.1  # seconds of CPU time


def race(runners: dict[str, Callable[[], int]], laps: int) -> dict[str, list[float]]:
    """Each runner's moves a second in each lap. A runner plays a little, and counts its moves.

    The runners take short turns, so that a slow spell of the machine falls on all of them.
    """
    speeds: dict[str, list[float]] = {name: [] for name in runners}
    for _ in range(laps):
        for name, run in runners.items():
            moves, start = 0, time.process_time()
            while (spent := time.process_time() - start) < LAP:
                moves += run()
            speeds[name].append(moves / spent)
    return speeds


def report(title: str, speeds: dict[str, list[float]], peer: str) -> None:
    """Print the median speeds, and the median of each lap's ratio to the peer's."""
    print(title)
    for name, laps in speeds.items():
        ratio = median(own / other for own, other in zip(laps, speeds[peer], strict=True))
        print(f"  {name:<28}{median(laps):>9,.0f} moves/s {ratio:>6.2f}×")
