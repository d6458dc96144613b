"""Ristiklappi's house rules, and how long a match by them usually lasts."""

from dataclasses import dataclass
from math import ceil, comb
from typing import Final

from pakka.engine.errors import PakkaError
from pakka.engine.game import Length
from pakka.engine.options import Options, Rules, number

SEATS: Final = (0, 1, 2, 3)
TEAMS: Final = ((0, 2), (1, 3))
TRICKS: Final = 13


@dataclass(frozen=True)
class RistiklappiRules(Rules):
    deal: int = number(6, low=5, high=6)
    refill: int = number(5, low=5, high=6)
    forfeit: bool = False
    target: int = number(7, low=1, high=21)
    queens: bool = True
    blind: bool = True
    graded: bool = False

    def _check_together(self) -> None:
        if self.refill > self.deal:
            raise PakkaError("refill_above_deal", refill=self.refill, deal=self.deal)


PRESETS: Final[dict[str, Options]] = {
    "standard": {},
    "traditional": {"deal": 5, "forfeit": True},
    "six-card": {"refill": 6},
    "ristikontra": {"refill": 6, "queens": False},
}


def usual_length(rules: RistiklappiRules) -> Length:
    """Fitted to matches between `normal` bots."""
    wins = ceil(rules.target / (1.25 if rules.graded and rules.queens else 1))
    won_rounds = 2 * wins * (1 - comb(2 * wins, wins) / 4**wins)  # between equal teams
    share_won = 0.98 if not rules.queens else 0.9 if rules.forfeit else 0.8
    rounds = won_rounds / share_won
    return Length(rounds, rounds * TRICKS, rounds * TRICKS * len(SEATS))
