"""Ristiklappi's table and its house rules."""

from dataclasses import dataclass
from typing import Final

from pakka.engine.errors import PakkaError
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
