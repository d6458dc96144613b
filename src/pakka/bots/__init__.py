"""The built-in bots. A bot sees a view, and nothing else."""

from random import Random
from typing import Final, Protocol

from pakka.bots import rassi, ristiklappi
from pakka.bots.strategy import Strategy, indifferent
from pakka.errors import PakkaError, unknown
from pakka.games import View
from pakka.shuffle import seed_or_secret

LEVELS: Final = ("random", "easy", "normal", "hard")
DEFAULT_LEVEL: Final = "normal"

# By game, then by level.
STRATEGIES: Final[dict[str, dict[str, Strategy]]] = {
    "ristiklappi": {"random": indifferent, **ristiklappi.STRATEGIES},
    "rassi": {"random": indifferent, **rassi.STRATEGIES},
}


class Bot(Protocol):
    """Anything that picks one of a view's legal moves."""

    def choose(self, view: View) -> str: ...


class LevelBot:
    """Plays the move that its level rates highest. The seed only settles ties."""

    def __init__(self, level: str, seed: int) -> None:
        self._level = level
        self._random = Random(seed)

    def choose(self, view: View) -> str:
        if not view.legal_moves:
            raise PakkaError("match_over" if view.winners else "bot_out_of_turn")
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        ratings = STRATEGIES[view.game][self._level](view)
        best = max(ratings.values())
        return self._random.choice([move for move in ratings if ratings[move] == best])

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"


def bot(level: str = DEFAULT_LEVEL, *, seed: int | None = None) -> Bot:
    """A bot of the given level, for either game."""
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    return LevelBot(level, seed_or_secret(seed))
