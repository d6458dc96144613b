"""Rassi's house rules."""

from dataclasses import dataclass
from typing import Final

from pakka.engine.cards import JOKERS, PACK, Cards
from pakka.engine.errors import PakkaError
from pakka.engine.options import Options, Rules, number

HAND: Final = 6  # R1; also the number of tricks


@dataclass(frozen=True)
class RassiRules(Rules):
    _ALWAYS_STORED = ("players", "jokers", "duck", "limit")

    players: int = number(4, low=2, high=9)
    jokers: int = number(2, low=0, high=3)
    duck: bool = False
    limit: int = number(50, low=10, high=200)

    def _check_together(self) -> None:
        needed = self.players * HAND - len(PACK)
        if self.jokers < needed:
            raise PakkaError("too_few_jokers", players=self.players, needed=needed)


PRESETS: Final[dict[str, Options]] = {"standard": {}, "short": {"limit": 20}}


def pack(rules: RassiRules) -> Cards:
    return PACK + JOKERS[: rules.jokers]
