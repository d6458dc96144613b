"""Time per move, kept as a histogram so that a long duel takes no more memory than a short one."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import ceil, log
from typing import Final

STEP: Final = 1.02  # from one bucket to the next


@dataclass(slots=True)
class Timing:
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
