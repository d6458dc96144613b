"""95% intervals over trials. The playings of one deck are not independent, so they count as one."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist, fmean
from typing import Final, NamedTuple

Z: Final = NormalDist().inv_cdf(0.975)
SMALL_T: Final = (12.706, 4.303, 3.182, 2.776, 2.571)  # for 1 to 5 degrees of freedom


class Estimate(NamedTuple):
    mean: float
    ci95: float | None  # the half-width; one trial gives none


class Rate(NamedTuple):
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
    if trials < 2:
        return Estimate(mean, None)
    squares = fsum((total - mean * count) ** 2 for total, count in zip(totals, counts, strict=True))
    error = sqrt(squares / (trials - 1) / trials) / fmean(counts)
    return Estimate(mean, student_t(trials - 1) * error)


def rate(shares: Sequence[float]) -> Rate:
    """Wilson's interval, for as many independent playings as would give the trials' spread."""
    mean = fmean(shares)
    spread = fmean((share - mean) ** 2 for share in shares)
    size = len(shares) * (mean * (1 - mean) / spread if len(set(shares)) > 1 else 1)
    pull = Z**2 / size
    centre = (mean + pull / 2) / (1 + pull)
    half = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return Rate(mean, max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half)))
