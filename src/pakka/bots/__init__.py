"""The built-in bots. A bot sees a view, and nothing else."""

from collections.abc import Mapping
from random import Random
from typing import Final, Protocol

from pakka.bots.strategy import Strategy, indifferent
from pakka.engine.errors import PakkaError, unknown
from pakka.engine.game import AnyGame
from pakka.engine.registry import Part, find_game
from pakka.engine.shuffle import seed_or_secret
from pakka.engine.view import View

LEVELS: Final = ("random", "easy", "normal", "hard")  # the weakest first
DEFAULT_LEVEL: Final = "normal"

# A game's own levels, by name. Every game has `random` besides them.
LEVELS_PART: Part[Mapping[str, Strategy[View]]] = Part("levels")


class Bot(Protocol):
    """Anything that picks one of a view's legal moves."""

    def choose(self, view: View) -> str: ...


class LevelBot:
    """Plays the move that its level rates highest. The seed only settles ties."""

    def __init__(self, level: str, seed: int) -> None:
        self._level = level
        self._random = Random(seed)

    def choose(self, view: View) -> str:
        rate = strategy_of(find_game(view.game), self._level)
        if not view.legal_moves:
            raise PakkaError("match_over" if view.winners else "bot_out_of_turn")
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        ratings = rate(view)
        best = max(ratings.values())
        return self._random.choice([move for move in ratings if ratings[move] == best])

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"


def bot(level: str = DEFAULT_LEVEL, *, seed: int | None = None) -> Bot:
    """A bot of the given level, for any game that has that level."""
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    return LevelBot(level, seed_or_secret(seed))


def strategies_of(game: AnyGame) -> dict[str, Strategy[View]]:
    """The levels that `game` has, by name."""
    return {"random": indifferent, **(LEVELS_PART.of(game) if LEVELS_PART.exists(game) else {})}


def strategy_of(game: AnyGame, level: str) -> Strategy[View]:
    strategies = strategies_of(game)
    if level in strategies:
        return strategies[level]
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    raise PakkaError("missing_level", game=game.name, level=level, choices=", ".join(strategies))


def default_level(game: AnyGame) -> str:
    """`normal`, or for a game without it, the strongest level below that."""
    up_to_default = LEVELS[: LEVELS.index(DEFAULT_LEVEL) + 1]
    return next(level for level in reversed(up_to_default) if level in strategies_of(game))
