"""The levels that play Rassi."""

from typing import Final

from pakka.bots.hard import rate as rate_by_network
from pakka.bots.rassi import easy, normal
from pakka.bots.strategy import Strategy

STRATEGIES: Final[dict[str, Strategy]] = {
    "easy": easy.rate,
    "normal": normal.rate,
    "hard": rate_by_network,
}
