"""From a bot's name to the bot: a level, `ismcts:N` or `module:Class`."""

import sys
from collections.abc import Callable
from functools import cache, partial, reduce
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import TypeAlias

from pakka.bots import LEVELS, Bot, bot, strategy_of
from pakka.engine.errors import PakkaError, quoted, unknown
from pakka.engine.extras import require
from pakka.engine.game import AnyGame
from pakka.lab.training.interface import TRAINING_PART

Maker: TypeAlias = Callable[..., Bot]  # called with `seed=`


def team(entrant: str, size: int) -> tuple[str, ...]:
    """A name for each seat of a side: `hard` takes them all, and `hard+normal` one each."""
    names = tuple(entrant.split("+"))
    if len(names) not in (1, size):
        raise PakkaError("team_size", name=quoted(entrant), count=size)
    return names * (size // len(names))


@cache
def maker(name: str) -> Maker:
    if name in LEVELS:
        return partial(bot, name)
    prefix, colon, suffix = name.partition(":")
    if prefix == "ismcts":
        return _ismcts_maker(name, suffix)
    if not colon:
        raise unknown("level", name, (*LEVELS, "ismcts:N", "module:Class"))
    return _imported_maker(name, prefix, suffix)


def check_fits(name: str, game: AnyGame) -> None:
    """Refuse a built-in bot that cannot play `game`, before any round is dealt."""
    if name in LEVELS:
        strategy_of(game, name)
    elif name.startswith("ismcts:"):
        TRAINING_PART.require(game)


def described(error: BaseException) -> str:
    """An exception from someone else's code, on one line."""
    text = " ".join(str(error).split())[:200]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _ismcts_maker(name: str, iterations: str) -> Maker:
    if not iterations.isdecimal() or len(iterations) > 7 or int(iterations) < 1:
        raise PakkaError("bad_iterations", name=quoted(name))
    require("train")
    return partial(import_module("pakka.lab.training.ismcts").Ismcts, int(iterations))


def _imported_maker(name: str, module: str, attribute: str) -> Maker:
    if not module or not attribute or module.endswith(".py") or Path(module).name != module:
        raise PakkaError("bad_bot_name", name=quoted(name))
    # Unlike `python`, an installed command does not look in the current folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        found: Maker = reduce(getattr, attribute.split("."), import_module(module))  # type: ignore[assignment]
    except (Exception, SystemExit) as error:
        raise PakkaError("bot_not_loaded", name=quoted(name), cause=described(error)) from error
    try:
        signature(found).bind(seed=0)
    except (TypeError, ValueError):
        raise PakkaError("bot_takes_no_seed", name=quoted(name)) from None
    return found
