"""The levels that play Ristiklappi."""

from typing import Final

from pakka.bots.ristiklappi import easy, manners, normal
from pakka.bots.strategy import Strategy

STRATEGIES: Final[dict[str, Strategy]] = {
    "easy": easy.rate,
    "normal": normal.rate,
    "hard": manners.rate,
}
