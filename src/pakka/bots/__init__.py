"""The built-in bots. A bot sees a view, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import Final, Protocol, TypeAlias

from pakka.engine.cards import Move
from pakka.engine.errors import PakkaError, quoted, unknown
from pakka.engine.game import AnyGame
from pakka.engine.registry import Part, find_game
from pakka.engine.shuffle import seed_or_secret
from pakka.engine.view import View

LEVELS: Final = ("random", "easy", "normal", "hard")  # the weakest first
DEFAULT_LEVEL: Final = "normal"

# A level is a way to rate the legal moves of the seat in turn: the higher, the better. It may leave
# out moves that are not worth a thought. Each level but `random` is a part of a game, by its name.
Ratings: TypeAlias = Mapping[Move, float]
Strategy: TypeAlias = Callable[[View], Ratings]
_LEVEL_PARTS: Final[dict[str, Part[Strategy]]] = {level: Part(level) for level in LEVELS}


class Bot(Protocol):
    """Anything that picks one of a view's legal moves."""

    def choose(self, view: View) -> str: ...


class BuiltInBot(ABC):
    """What Pakka's own bots share. All their randomness comes from their seed."""

    def __init__(self, name: str, seed: int) -> None:
        self._level, self._random = name, Random(seed)  # pickled bots have these attributes

    def choose(self, view: View) -> str:
        if not view.legal_moves:
            raise PakkaError("match_over" if view.winners else "bot_out_of_turn")
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self._decide(view)

    @abstractmethod
    def _decide(self, view: View) -> Move:
        """Among two legal moves or more."""

    @abstractmethod
    def with_seed(self, seed: int) -> "BuiltInBot":
        """A new bot of the same kind."""

    def _best(self, ratings: Ratings) -> Move:
        best = max(ratings.values())
        return self._random.choice([move for move in ratings if ratings[move] == best])

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"


class LevelBot(BuiltInBot):
    """Plays the move that its level rates highest. The seed only settles ties."""

    def __init__(self, level: str, seed: int, strategy: Strategy | None = None) -> None:
        """`strategy` takes the place of the level's own."""
        super().__init__(level, seed)
        self._strategy = strategy

    def with_seed(self, seed: int) -> "LevelBot":
        return LevelBot(self._level, seed, self._strategy)

    def _decide(self, view: View) -> Move:
        rate = self._strategy or strategy_of(find_game(view.game), self._level)
        return self._best(rate(view))


def bot(level: str = DEFAULT_LEVEL, *, seed: int | None = None) -> Bot:
    """A bot of the given level, for any game that has that level."""
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    return LevelBot(level, seed_or_secret(seed))


def move_values(view: View) -> dict[str, float]:
    """What `hard` expects of each legal move in this round, in points. More is better."""
    from pakka.bots.network.model import shipped_model  # it imports this module

    if not isinstance(view, View):
        raise PakkaError("not_a_view", value=quoted(view))
    return shipped_model(view.game).values(view)


def levels_of(game: AnyGame) -> list[str]:
    return [level for level in LEVELS if level == "random" or level in game.parts]


def default_level(game: AnyGame) -> str:
    """`normal`, or for a game without it, the strongest level below that."""
    return [level for level in levels_of(game) if level != "hard"][-1]


def strategy_of(game: AnyGame, level: str) -> Strategy:
    if level == "random":
        return lambda view: dict.fromkeys(view.legal_moves, 0.0)
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    if level not in game.parts:
        choices = ", ".join(levels_of(game))
        raise PakkaError("missing_level", game=game.name, level=level, choices=choices)
    return _LEVEL_PARTS[level].of(game)
