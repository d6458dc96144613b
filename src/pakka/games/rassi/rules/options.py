"""Rassi's house rules, and how long a match by them usually lasts."""

from dataclasses import dataclass
from typing import Final

from pakka.engine.cards import JOKERS, PACK, Cards
from pakka.engine.errors import PakkaError
from pakka.engine.game import Length
from pakka.engine.options import Options, Rules, number


@dataclass(frozen=True)
class RassiRules(Rules):
    players: int = number(4, low=2, high=9)
    jokers: int = number(2, low=0, high=3)
    duck: bool = False
    limit: int = number(50, low=10, high=200)
    cards: int = number(6, low=6, high=7)  # in a hand, and so also the number of tricks
    swaps: bool = True
    low_ace: bool = True
    comeback: bool = False

    def _check_together(self) -> None:
        most = (len(PACK) + len(JOKERS)) // self.cards
        if self.players > most:
            raise PakkaError("too_many_players", cards=self.cards, most=most)
        needed = self.players * self.cards - len(PACK)
        if self.jokers < needed:
            raise PakkaError("too_few_jokers", players=self.players, needed=needed)


PRESETS: Final[dict[str, Options]] = {
    "standard": {},
    "short": {"limit": 20},
    "kurkku": {"cards": 7, "swaps": False, "low_ace": False, "jokers": 0, "limit": 30},
}


def pack(rules: RassiRules) -> Cards:
    return PACK + JOKERS[: rules.jokers]


def caution(rules: RassiRules) -> str | None:
    """R5: each swap takes a whole hand from the stock."""
    spare_hands = len(pack(rules)) // rules.cards - rules.players
    return {0: "no_swaps", 1: "one_swap"}.get(spare_hands) if rules.swaps else None


def usual_length(rules: RassiRules) -> Length:
    """Fitted to matches between `normal` bots."""
    penalty = min(1.1 + 1.35 * rules.players, 9)  # more players, and a higher last card
    penalty += 0 if rules.low_ace else 1.5
    room = rules.limit * (1.3 if rules.comeback else 1)
    rounds = (room / penalty + 0.5) * (rules.players - 0.25)
    still_in = min(0.8 * rules.players + 0.5, 6)
    return Length(
        rounds, rounds * rules.cards, rounds * still_in * (rules.cards + 1.5 * rules.swaps)
    )
