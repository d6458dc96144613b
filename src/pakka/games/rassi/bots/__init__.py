"""The levels that play Rassi."""

from typing import Final

from pakka.bots.network import rate as rate_by_network
from pakka.bots.strategy import Strategy
from pakka.games.rassi.bots import easy, normal
from pakka.games.rassi.rules.view import RassiView

STRATEGIES: Final[dict[str, Strategy[RassiView]]] = {
    "easy": easy.rate,
    "normal": normal.rate,
    "hard": rate_by_network,
}
