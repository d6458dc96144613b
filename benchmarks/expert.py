"""`expert` against `hard`, and beside `hard` against `normal`, in the arena on one core.

Run from the checkout, with the extra `train`: python -m benchmarks.expert [TABLE]...
"""

import argparse

from benchmarks.strength import SEED
from pakka.engine.registry import find_game
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.playing import play_batch
from pakka.lab.arena.report import margin_text
from pakka.lab.arena.results import DuelResults
from pakka.lab.arena.statistics import Estimate, ratio

# The game, its options, and the decks against `hard` and against `normal`.
TABLES = {
    "ristiklappi": ("ristiklappi", {}, 1000, 500),
    "rassi-2": ("rassi", {"players": 2}, 2000, 500),
    "rassi-4": ("rassi", {}, 5500, 700),
}


def played(game: str, options: dict[str, int], first: str, second: str, decks: int) -> DuelResults:
    """As `pakka arena --workers 1` plays it, but keeping each deck's result."""
    results = DuelResults(Duel(game, find_game(game).rules(options), first, second, decks, SEED))
    batch = play_batch(results.duel, range(1, decks + 1))
    if batch.fault:
        raise batch.fault
    results.add(batch)
    timing = results.timings()[first]
    times = f"{timing.mean_ms:.1f} ms a move, p99 {timing.p99_ms:.0f}"
    print(f"  {first} against {second}: {margin_text(results.margin())}; {times}", flush=True)
    return results


def difference(first: DuelResults, second: DuelResults) -> Estimate:
    """Of two duels' margins, deck by deck, which takes most of the luck out of it."""
    gaps = [
        sum(own.margin - other.margin for own, other in zip(*deck, strict=True))
        for deck in zip(first.trials, second.trials, strict=True)
    ]
    return ratio(gaps, [len(deck) for deck in first.trials])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"some of {', '.join(TABLES)}")
    for name in parser.parse_args().tables or TABLES:
        game, options, hard_decks, normal_decks = TABLES[name]
        print(name)
        played(game, options, "expert", "hard", hard_decks)
        both = (played(game, options, bot, "normal", normal_decks) for bot in ("expert", "hard"))
        print(f"  the difference: {margin_text(difference(*both))}", flush=True)


if __name__ == "__main__":
    main()
