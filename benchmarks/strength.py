"""Play the duels of docs/strength.md and some more in the arena, and print a line for each.

Run from the checkout, with the extra `train`: python -m benchmarks.strength [WORD]...
"""

import argparse
import json
import subprocess
import sys
from itertools import pairwise

from pakka.bots import LEVELS

SEED = 2027  # used for nothing else, so these decks were neither trained nor tuned on
DUELS = """
ristiklappi hard ismcts:1000 --decks 1000
rassi hard ismcts:1000 --decks 1500
rassi hard ismcts:1000 --rule players=2 --decks 2000
ristiklappi hard normal --matches 100
rassi hard normal --matches 700
rassi hard normal --rule players=2 --matches 700
ristiklappi hard normal --preset traditional --decks 200
ristiklappi hard normal --preset six-card --decks 200
ristiklappi hard+normal normal --decks 2000
rassi hard normal --preset short --matches 700
rassi hard normal --rule duck=true --decks 600
rassi hard normal --rule players=3 --decks 1000
rassi hard normal --rule players=6 --decks 800
rassi hard normal --rule players=9 --decks 800
ristiklappi hard ismcts:10000 --decks 250
rassi hard ismcts:10000 --rule players=2 --decks 700
ristiklappi ismcts:1000 ismcts:100 --decks 100
rassi ismcts:1000 ismcts:100 --decks 400
rassi ismcts:1000 ismcts:100 --rule players=2 --decks 600
rassi hard ismcts:10000 --decks 1342
""".strip().splitlines()
# Under these rules, each level plays the one below it.
LADDERS = (
    "ristikontra {} --decks 600",
    "ristiklappi {} --rule graded=true --matches 150",
    "kurkku {} --decks 1500",
    "rassi {} --rule comeback=true --matches 300",
)
DUELS += [duel.format(f"{b} {a}") for duel in LADDERS for a, b in pairwise(LEVELS)]


def result(duel: str, workers: int | None) -> str:
    command = [sys.executable, "-m", "pakka", "arena", *duel.split(), f"--seed={SEED}", "--json"]
    command += [f"--workers={workers}"] if workers else []
    found = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    figures = [f"{found['mean']:+.2f} ± {found['ci95']:.2f} a round"]
    if "matches" in found:
        figures.append("won {rate:.1%} ({low:.1%} to {high:.1%})".format_map(found["won"]))
    if "hard" in found["time"]:
        figures.append(
            "{mean_ms:.2f} ms a move, p99 {p99_ms:.1f}".format_map(found["time"]["hard"])
        )
    return "; ".join(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="play only the duels that have all of these")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    for duel in DUELS:
        if set(arguments.words) <= set(duel.split()):
            print(f"{duel}: {result(duel, arguments.workers)}", flush=True)


if __name__ == "__main__":
    main()
