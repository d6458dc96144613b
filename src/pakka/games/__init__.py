"""The rules of the games: pure, immutable and the only authority."""

from typing import Any, Final

from pakka.errors import unknown
from pakka.games.game import Game, View
from pakka.games.rassi import RASSI
from pakka.games.ristiklappi import RISTIKLAPPI

__all__ = ["GAMES", "Game", "View", "find_game"]

GAMES: Final[dict[str, Game[Any, Any]]] = {game.name: game for game in (RISTIKLAPPI, RASSI)}


def find_game(name: object) -> Game[Any, Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise unknown("game", name, GAMES)
    return GAMES[name]
