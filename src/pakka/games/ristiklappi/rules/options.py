"""Ristiklappi's house rules, and how long a match by them usually lasts."""

from dataclasses import dataclass
from math import comb
from typing import Final

from pakka.engine.errors import PakkaError
from pakka.engine.game import Length
from pakka.engine.options import Options, Rules, number

SEATS: Final = (0, 1, 2, 3)
TEAMS: Final = ((0, 2), (1, 3))
TRICKS: Final = 13


@dataclass(frozen=True)
class RistiklappiRules(Rules):
    _ALWAYS_STORED = ("deal", "refill", "forfeit", "target")

    deal: int = number(6, low=5, high=6)
    refill: int = number(5, low=5, high=6)
    forfeit: bool = False
    target: int = number(7, low=1, high=21)

    def _check_together(self) -> None:
        if self.refill > self.deal:
            raise PakkaError("refill_above_deal", refill=self.refill, deal=self.deal)


PRESETS: Final[dict[str, Options]] = {
    "standard": {},
    "traditional": {"deal": 5, "forfeit": True},
    "six-card": {"refill": 6},
}


def usual_length(rules: RistiklappiRules) -> Length:
    target = rules.target
    game_points = 2 * target * (1 - comb(2 * target, target) / 4**target)  # between equal teams
    rounds = game_points / (0.9 if rules.forfeit else 0.8)  # the share of rounds that score
    return Length(rounds, rounds * TRICKS, rounds * TRICKS * len(SEATS))
