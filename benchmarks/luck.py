"""Whether luck averages out, and whether the cost of decisions tells the levels apart.

Run from the checkout: python -m benchmarks.luck
"""

import argparse
from math import sqrt
from statistics import fmean, median_low, stdev
from typing import NamedTuple

from pakka.coach.grade import Grade
from pakka.coach.luck import Breakdown, ledger
from pakka.coach.review import review
from tests.coach.matches import record

GAMES = ("ristiklappi", "rassi")
MATCHES, SEATS = 300, 4
FIRST_SEEDS = {"easy": 71_000, "normal": 72_000}  # used for nothing else


class Played(NamedTuple):
    breakdown: Breakdown
    grade: Grade | None


def play(game: str, level: str, seed: int) -> Played:
    """One seat has the level, and `hard` has the others."""
    seat = seed % SEATS
    match = record(game, seed, [level if each == seat else "hard" for each in range(SEATS)])
    return Played(ledger(match, seat).breakdown(seat, decimals=4), review(match, seat).grade)


def a_round(matches: list[Played], figure: str) -> str:
    """The total over all rounds played, with a 95% interval that takes each match as one draw."""
    pairs = [(getattr(each.breakdown, figure), each.breakdown.rounds) for each in matches]
    length = fmean(rounds for _, rounds in pairs)
    mean = fmean(total for total, _ in pairs) / length
    spread = stdev(total - mean * rounds for total, rounds in pairs) / length
    return f"{figure} {mean:+.2f} ± {1.96 * spread / sqrt(len(pairs)):.2f}"


def share_higher(firsts: list[float], seconds: list[float]) -> float:
    """Over every pair, with a tie as half."""
    return fmean((a > b) + (a == b) / 2 for a in firsts for b in seconds)


def measure(game: str) -> None:
    costs, margins = {}, {}
    for level, first in FIRST_SEEDS.items():
        matches = [play(game, level, seed) for seed in range(first, first + MATCHES)]
        costs[level] = [each.breakdown.cost / each.breakdown.rounds for each in matches]
        margins[level] = [each.breakdown.margin / each.breakdown.rounds for each in matches]
        grades = [each.grade for each in matches if each.grade]
        _, middle = median_low((each.value, each.name) for each in grades)
        named = fmean(each.name == level for each in grades)
        figures = ", ".join(a_round(matches, figure) for figure in ("margin", "cost", "luck"))
        print(f"{game}, {level}, a round: {figures}")
        print(f"  median grade {middle}; {named:.0%} of {len(grades)} name it", flush=True)
    by_cost = share_higher(costs["easy"], costs["normal"])
    by_margin = share_higher(margins["normal"], margins["easy"])
    print(f"One match each puts normal first: {by_cost:.1%} by cost, {by_margin:.1%} by margin")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=GAMES)
    only = parser.parse_args().only
    for game in [only] if only else GAMES:
        measure(game)


if __name__ == "__main__":
    main()
