"""The built-in bots. A bot sees a view, and nothing else."""

from random import Random
from typing import Final, Protocol

from pakka.games import View
from pakka.games.options import unknown

LEVELS: Final = ("random", "easy", "normal")
DEFAULT_LEVEL: Final = "normal"


class Bot(Protocol):
    """Anything that picks one of a view's legal moves."""

    def choose(self, view: View) -> str: ...


class RandomBot:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> str:
        return self._random.choice(view.legal_moves)


def bot(level: str = DEFAULT_LEVEL, *, seed: int | None = None) -> Bot:
    """A bot of the given level, for either game."""
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    return RandomBot(seed)
