"""How long a review takes, what it does to a table's moves, and what heeding it wins.

Run from the checkout: python -m benchmarks.review
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean, median, quantiles
from threading import Event

from pakka.coach.review import review
from tests.arena.duels import duel, played
from tests.coach import matches
from tests.servers import Person, Server

MATCHES = {
    "Ristiklappi": ("ristiklappi", {}),
    "Rassi, 4 players": ("rassi", {}),
    "Rassi, 9 players": ("rassi", {"players": 9}),
    "Rassi, 9 players to 200": ("rassi", {"players": 9, "limit": 200}),
}
GAMES = ("ristiklappi", "rassi")
MOVES = 100  # in each lap


def speed() -> None:
    questions = {name: _question(game, options) for name, (game, options) in MATCHES.items()}
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(Path(folder) / "r.db") as server:
        print("A whole match, from request to reply (median of 5)")
        for name, question in questions.items():
            seconds = median(_review(server, question) for _ in range(5))
            print(f"  {name:<26}{question['record'].count('deck'):>4} rounds {seconds:>6.2f} s")

        print("A table's moves, while nine-player matches are reviewed without a break")
        delays: dict[int, list[float]] = {0: [], 1: [], 4: []}
        for _ in range(3):
            for reviewers, laps in delays.items():
                laps += _moves_during(server, questions["Rassi, 9 players"], reviewers)
        for reviewers, laps in delays.items():
            middle, slow = median(laps), quantiles(laps, n=20)[-1]
            print(
                f"  {reviewers} at once: median {1000 * middle:.1f} ms"
                f" ({middle / median(delays[0]):.2f}×), 95% under {1000 * slow:.1f} ms"
            )


def _question(game: str, options: dict[str, int]) -> dict:
    """For the winner, who has decided the longest."""
    match = matches.played(game, 1, ("easy",), **options)
    return {"record": match.dumps(), "seat": match.winners[0]}


def _review(server: Server, question: dict) -> float:
    start = time.perf_counter()
    Person(server).ask("POST", "api/ui/records/review", question)
    return time.perf_counter() - start


def _moves_during(server: Server, question: dict, reviewers: int) -> list[float]:
    host = Person(server).create(rules={"target": 21})
    people = [host, *(host.invite(name) for name in "BCD")]
    host.start()
    done, delays = Event(), []

    def keep_reviewing() -> None:
        while not done.is_set():
            _review(server, question)

    with ThreadPoolExecutor() as pool:
        running = [pool.submit(keep_reviewing) for _ in range(reviewers)]
        for _ in range(MOVES):
            mover = people[host.state()["view"]["turn"]]
            state = mover.state()
            start = time.perf_counter()
            assert mover.move(state["ply"], state["view"]["legal_moves"][0]).is_success
            delays.append(time.perf_counter() - start)
        done.set()
    for each in running:
        each.result()
    return delays


def losses() -> None:
    print("Against normal, in 20 matches: loss a decision, and clear mistakes a match")
    for game in GAMES:
        for level in ("random", "easy", "normal"):
            levels = (level, "normal", "normal", "normal")
            reviews = [review(matches.record(game, seed, levels), 0) for seed in range(20)]
            loss = fmean(each.average_loss for each in reviews)
            mistakes = fmean(len(each.mistakes) for each in reviews)
            print(f"  {game:<12}{level:<8}{loss:>7.3f}{mistakes:>7.1f}")


def heeding() -> None:
    print("A level that mends its clear mistakes against the same level, on 1,000 decks")
    for game in GAMES:
        for level in ("easy", "normal"):
            heeder = f"tests.coach.heeding:{level.title()}"
            mean, ci95 = played(duel(game, heeder, level, 1000, seed=2026)).margin()
            print(f"  {game:<12}{level:<8}{mean:+.2f} ± {ci95:.2f}")


def main() -> None:
    parts = {part.__name__: part for part in (speed, losses, heeding)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
