"""Loading and saving a record, at the length of the longest real match and at ten times that.

Run from the checkout: python -m benchmarks.records
"""

import json
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random

import pakka
from pakka.engine.record.model import MAX_BYTES, MAX_ROUNDS


def longest_real_match() -> pakka.Match:
    match, bot = pakka.new_match("rassi", players=9, limit=200, seed=1), pakka.bot("normal", seed=1)
    while match.turn is not None:
        match = match.play(bot.choose(match.view(match.turn)))
    return match


def endless(rounds: int) -> bytes:
    """A legal match of any length: one round in which nobody scores, over and over."""
    for seed in count():
        match, random = pakka.new_match("ristiklappi", seed=seed), Random(seed)
        while not match.results:
            match = match.play(random.choice(match.view(match.turn).legal_moves))
        if not any(match.scores):
            break
    record = json.loads(match.dumps())
    return json.dumps(record | {"rounds": record["rounds"][:1] * rounds}).encode()


def seconds(work: Callable[[], object]) -> float:
    """The least processor time of five runs."""
    times = []
    for _ in range(5):
        start = time.process_time()
        with suppress(pakka.InvalidRecord):
            work()
        times.append(time.process_time() - start)
    return min(times)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def measure(rounds: int) -> tuple[float, ...]:
    text = endless(rounds)
    match = pakka.load(text)
    return (
        rounds,
        len(text) / 1e6,
        seconds(lambda: pakka.load(text)) * 1e3,
        seconds(match.dumps) * 1e3,
        peak_megabytes(lambda: pakka.load(text)),
    )


def main() -> None:
    real = longest_real_match()
    rounds = len(real.results)
    print(f"Nine-player Rassi to 200 points: {rounds} rounds, {len(real.dumps()) / 1e6:.2f} MB")
    short, long = measure(rounds), measure(10 * rounds)
    names = ("rounds", "file, MB", "load, ms", "dumps, ms", "peak memory, MB")
    for name, one, ten in zip(names, short, long, strict=True):
        print(f"{name:16} {one:9.2f} {ten:9.2f} {ten / one:6.1f}×")
    for limit, text in {
        "size": b"{" + b" " * MAX_BYTES,
        "nesting": b'{"meta": ' + b"[" * (MAX_BYTES - 10),
        "rounds": endless(MAX_ROUNDS + 1),
    }.items():
        took = seconds(lambda text=text: pakka.load(text))
        print(f"refusal past the limit of {limit}: {took * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
