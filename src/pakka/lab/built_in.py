"""The bots that come with Pakka, by name: a level, `expert`, `hard:FILE` or `ismcts:N`."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from os.path import expanduser
from pathlib import Path
from typing import Final, TypeAlias

from pakka.bots import LEVELS, Bot, LevelBot, strategy_of
from pakka.engine.errors import PakkaError, quoted, unknown
from pakka.engine.extras import require
from pakka.engine.game import AnyGame
from pakka.lab.own_weights import OwnWeights
from pakka.lab.training.interface import TRAINING_PART

Maker: TypeAlias = Callable[..., Bot]  # called with `seed=`

BUILT_IN: Final = (*LEVELS, "expert", "hard:FILE", "ismcts:N")


def built_in_maker(name: str, game: AnyGame | None = None) -> Maker:
    """Given a game, it refuses a bot that cannot play it. It never imports a user's code."""
    kind, _, detail = str(name).partition(":")
    if name in LEVELS:
        if game:
            strategy_of(game, name)
        return partial(LevelBot, name)
    if kind == "hard" and detail:
        weights = OwnWeights(Path(expanduser(detail)))  # noqa: PTH111  (it never raises)
        if game:
            weights.check_fit(game.name)
        return partial(LevelBot, name, strategy=weights)
    if name == "expert":
        return _search_bot("expert", "Expert", game)
    if kind == "ismcts":
        if not detail.isdecimal() or len(detail) > 7 or int(detail) < 1:
            raise PakkaError("bad_iterations", name=quoted(name))
        return partial(_search_bot("ismcts", "Ismcts", game), int(detail))
    raise unknown("level", name, BUILT_IN)


def _search_bot(module: str, class_name: str, game: AnyGame | None) -> Maker:
    """It is imported only now, as it needs Numba."""
    if game:
        TRAINING_PART.require(game)
    require("train")
    found: Maker = getattr(import_module(f"pakka.lab.training.{module}"), class_name)
    return found
