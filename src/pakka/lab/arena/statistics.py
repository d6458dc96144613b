"""A duel's statistics: 95% intervals over its trials, and the time that a bot takes.

The playthroughs of one deck are not independent, so they count as one trial.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import ceil, exp, fsum, lgamma, log, sqrt
from statistics import NormalDist, fmean
from typing import Final, NamedTuple

TAIL: Final = 0.025  # the chance that a 95% interval misses on one side
Z: Final = NormalDist().inv_cdf(1 - TAIL)
ROUNDING: Final = 1e-18  # a number so small comes of floats alone
SMALL_T: Final = (12.706, 4.303, 3.182, 2.776, 2.571)  # for 1 to 5 degrees of freedom


class Estimate(NamedTuple):
    mean: float
    ci95: float | None  # the half-width; there is none unless the trials differ


class Proportion(NamedTuple):
    rate: float
    low: float
    high: float


def student_t(freedom: int) -> float:
    """The two-sided 95% point. Past the table, the Cornish–Fisher series is within 0.1%."""
    if freedom <= len(SMALL_T):
        return SMALL_T[freedom - 1]
    first = (Z**3 + Z) / 4
    second = (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96
    third = (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384
    return Z + first / freedom + second / freedom**2 + third / freedom**3


def ratio(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """The mean for one of the things counted, where trials differ in length (the delta method)."""
    trials, mean = len(totals), fsum(totals) / sum(counts)
    squares = fsum((total - mean * count) ** 2 for total, count in zip(totals, counts, strict=True))
    if squares < ROUNDING:
        return Estimate(round(mean, 12) + 0.0, None)  # the sum turns -0.0 into 0.0
    error = sqrt(squares / (trials - 1) / trials) / fmean(counts)
    return Estimate(mean, student_t(trials - 1) * error)


def rate(shares: Sequence[float]) -> Proportion:
    """Wilson's interval, for the sample size at which independent draws have the trials' spread."""
    mean = fmean(shares)
    spread = fmean((share - mean) ** 2 for share in shares)
    size = len(shares) * (mean * (1 - mean) / spread if len(set(shares)) > 1 else 1)
    weight = Z**2 / size
    centre = (mean + weight / 2) / (1 + weight)
    half = sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return Proportion(mean, max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half)))


def exact_rate(hits: int, trials: int) -> Proportion:
    """Clopper and Pearson's interval. Unlike Wilson's, it is never too narrow for a few trials."""
    return Proportion(
        hits / trials, _lowest_chance(hits, trials), 1 - _lowest_chance(trials - hits, trials)
    )


def _lowest_chance(hits: int, trials: int) -> float:
    """The chance of a hit at which so many hits or more come one time in forty, by bisection."""
    low, high = 0.0, hits / trials
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (middle, high) if _at_least(hits, trials, middle) < TAIL else (low, middle)
    return low


def _at_least(hits: int, trials: int, chance: float) -> float:
    """The binomial distribution's upper tail, for `hits` above its mean."""
    ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
    term, total = exp(ways + hits * log(chance) + (trials - hits) * log(1 - chance)), 0.0
    while term > ROUNDING:
        total += term
        term *= (trials - hits) / (hits + 1) * chance / (1 - chance)
        hits += 1
    return total


STEP: Final = 1.02  # from one bucket to the next


@dataclass(slots=True)
class Timing:
    """Time per move, as a histogram so that a long duel takes no more memory than a short one."""

    nanoseconds: int = 0
    buckets: Counter[int] = field(default_factory=Counter)

    def add(self, nanoseconds: int) -> None:
        self.nanoseconds += nanoseconds
        self.buckets[ceil(log(max(nanoseconds, 1), STEP))] += 1

    def merge(self, other: "Timing") -> None:
        self.nanoseconds += other.nanoseconds
        self.buckets.update(other.buckets)

    @property
    def moves(self) -> int:
        return self.buckets.total()

    @property
    def mean_ms(self) -> float:
        return self.nanoseconds / self.moves / 1e6

    @property
    def p99_ms(self) -> float:
        order, needed = sorted(self.buckets), 0.99 * self.moves
        so_far = zip(order, accumulate(self.buckets[bucket] for bucket in order), strict=True)
        return next(STEP**bucket for bucket, moves in so_far if moves >= needed) / 1e6
