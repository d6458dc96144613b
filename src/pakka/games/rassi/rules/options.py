"""Rassi's house rules, and how long a match by them usually lasts."""

from dataclasses import dataclass
from typing import Final

from pakka.engine.cards import JOKERS, PACK, Cards
from pakka.engine.errors import PakkaError
from pakka.engine.game import Length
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


def usual_length(rules: RassiRules) -> Length:
    """Fitted to matches between `normal` bots."""
    penalty = min(1.1 + 1.35 * rules.players, 9)  # more players, and a higher last card
    rounds = (rules.limit / penalty + 0.5) * (rules.players - 0.25)
    still_in = min(0.8 * rules.players + 0.5, 6)
    return Length(rounds, rounds * HAND, rounds * still_in * (HAND + 1.5))
