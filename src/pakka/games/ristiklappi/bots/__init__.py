"""The levels that play Ristiklappi."""

from typing import Final

from pakka.bots.strategy import Strategy
from pakka.games.ristiklappi.bots import easy, manners, normal
from pakka.games.ristiklappi.rules.view import RistiklappiView

STRATEGIES: Final[dict[str, Strategy[RistiklappiView]]] = {
    "easy": easy.rate,
    "normal": normal.rate,
    "hard": manners.rate,
}
