"""Seeded randomness for kernels, and the picking of cards from Counts."""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pakka.bots.network.encoding import Counts, count, one
from pakka.engine.shuffle import draws
from pakka.lab.training.compiling import inlined, trailing_zeros

Rng: TypeAlias = NDArray[np.uint64]  # the one word of a linear congruential generator

MULTIPLIER: Final = np.uint64(6364136223846793005)  # Knuth's, for 64 bits
INCREMENT: Final = np.uint64(1442695040888963407)
HALF_WORD: Final = np.uint64(32)
FINE: Final = 1 << 24
EVERY_ACTION: Final = 0x111111111111111


def rng_for(seed: int, purpose: str) -> Rng:
    return np.array(draws(seed, purpose, 1), np.uint64)


@inlined
def below(rng: Rng, bound: int) -> int:
    rng[0] = rng[0] * MULTIPLIER + INCREMENT
    return np.int64(rng[0] >> HALF_WORD) * bound >> 32  # type: ignore[return-value]


@inlined
def fraction(rng: Rng) -> float:
    return below(rng, FINE) / FINE


@inlined
def lowest(counts: Counts) -> int:
    """The lowest action in `counts`, which must not be empty."""
    return int(trailing_zeros(counts) >> 2)  # type: ignore[call-arg]


@inlined
def without_lowest(counts: Counts) -> Counts:
    return counts & ~(15 * one(lowest(counts)))


@inlined
def pick(rng: Rng, counts: Counts) -> int:
    """A random action of `counts`, which total at most 8, without a branch to mispredict."""
    running = np.int64(np.uint64(counts) * np.uint64(EVERY_ACTION))  # a total up to each action
    chosen = below(rng, count(running, 14))  # type: ignore[arg-type]
    # Adding 7 - chosen sets the top bit of just those totals that are above `chosen`.
    passed = (running & 15 * EVERY_ACTION) + (7 - chosen) * EVERY_ACTION & 8 * EVERY_ACTION
    return lowest(passed)  # type: ignore[arg-type]
