"""How long a review takes, what following it wins, and how often it is wrong.

Run from the checkout: python -m benchmarks.review
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from pakka.lab.arena.statistics import rate
from tests.arena.duels import duel, played
from tests.coach import matches
from tests.coach.judging import true_gaps
from tests.servers import Person, Server

MATCHES = {
    "Ristiklappi": ("ristiklappi", {}),
    "Rassi, 4 players": ("rassi", {}),
    "Rassi, 9 players": ("rassi", {"players": 9}),
    "Rassi, 9 players to 200": ("rassi", {"players": 9, "limit": 200}),
}
TABLES = {  # with the number of decks
    "Ristiklappi": ("ristiklappi", {}, 2000),
    "Rassi, 4 players": ("rassi", {}, 3000),
    "Rassi, 2 players": ("rassi", {"players": 2}, 5000),
}
SEED = 2028  # used for nothing else
JUDGED, ROLLOUTS = 500, 500


def speed() -> None:
    questions = {name: _question(game, options) for name, (game, options) in MATCHES.items()}
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder) / "r.db") as server:
        print("A whole match, from request to reply (median of 5)")
        for name, question in questions.items():
            seconds = median(_review(server, question) for _ in range(5))
            print(f"  {name:<26}{question['record'].count('deck'):>4} rounds {seconds:>6.2f} s")


def _question(game: str, options: dict[str, int]) -> dict:
    """For the winner, who has decided the longest."""
    match = matches.played(game, 1, ("easy",), **options)
    return {"record": match.dumps(), "seat": match.winners[0]}


def _review(server: Server, question: dict) -> float:
    start = time.perf_counter()
    Person(server).call("review", **question)
    return time.perf_counter() - start


def heeding() -> None:
    print("A level that mends its mistakes, against the same level")
    for name, (game, options, decks) in TABLES.items():
        for level in ("easy", "normal"):
            heeder = f"tests.coach.heeding:{level.title()}"
            count = decks // 4 if level == "easy" else decks
            mean, ci95 = played(duel(game, heeder, level, count, seed=SEED, **options)).margin()
            print(f"  {name:<18}{level:<8}{mean:+.2f} ± {ci95:.2f} on {count} decks", flush=True)


def truth(only_puzzles: bool = False) -> None:
    kind = "puzzles" if only_puzzles else "mistakes"
    print(f"Of {JUDGED} {kind} from normal's play, those that weighted rollouts find no worse")
    for name, (game, options, _) in TABLES.items():
        gaps = true_gaps(game, JUDGED, ROLLOUTS, SEED, only_puzzles, **options)
        share = rate([gap <= 0 for gap in gaps])
        print(f"  {name:<18}{share.rate:.1%} ({share.low:.1%} to {share.high:.1%})", flush=True)


def puzzles() -> None:
    truth(only_puzzles=True)


def main() -> None:
    parts = {part.__name__: part for part in (speed, heeding, truth, puzzles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
