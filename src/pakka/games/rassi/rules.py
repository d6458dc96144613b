"""Rassi's house rules."""

from dataclasses import dataclass
from typing import Final

from pakka.cards import PACK
from pakka.errors import PakkaError
from pakka.games.options import Rules, Value, number

HAND: Final = 6  # R1; also the number of tricks


@dataclass(frozen=True, slots=True)
class RassiRules(Rules):
    players: int = number(4, low=2, high=9)
    jokers: int = number(2, low=0, high=3)
    duck: bool = False
    limit: int = number(50, low=10, high=200)

    def _check_together(self) -> None:
        needed = self.players * HAND - len(PACK)
        if self.jokers < needed:
            raise PakkaError("too_few_jokers", players=self.players, needed=needed)


PRESETS: Final[dict[str, dict[str, Value]]] = {"standard": {}, "short": {"limit": 20}}
