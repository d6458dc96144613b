"""From a bot's name to the bot: a built-in one, or a user's `module:Class`."""

import sys
from functools import cache, reduce
from importlib import import_module
from importlib.util import find_spec
from inspect import signature
from pathlib import Path
from traceback import extract_tb

from pakka.bots import LEVELS
from pakka.engine.cards import Move
from pakka.engine.errors import PakkaError, quoted, unknown
from pakka.engine.registry import find_game
from pakka.engine.view import View
from pakka.lab.built_in import BUILT_IN, Maker, built_in_maker


def team(entrant: str, size: int) -> tuple[str, ...]:
    """A name for each seat of a side: `hard` takes them all, and `hard+normal` one each."""
    names = tuple(entrant.split("+"))
    if len(names) not in (1, size):
        raise PakkaError("team_size", name=quoted(entrant), count=size)
    return names * (size // len(names))


@cache
def maker(name: str, game: str) -> Maker:
    """It refuses a bot that cannot play `game`. It may import code, so `name` must be trusted."""
    prefix, colon, suffix = name.partition(":")
    if prefix == "ismcts" or name in BUILT_IN:
        return built_in_maker(name, find_game(game))
    if not colon:
        raise unknown("level", name, (*BUILT_IN, "module:Class"))
    if prefix == "hard" and not _names_a_class_in_hard_py(suffix):
        return built_in_maker(name, find_game(game))
    return _imported_maker(name, prefix, suffix)


class CheckedBot:
    """Any bot, with one clear error for whatever it does wrong."""

    def __init__(self, name: str, game: str, seed: int) -> None:
        self._name, make = name, maker(name, game)
        try:
            self._bot = make(seed=seed if name in LEVELS else short_seed(seed))
        except (Exception, SystemExit) as error:
            raise PakkaError("bot_failed", name=name, cause=located(error)) from None

    def choose(self, view: View) -> Move:
        try:
            move: object = self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise PakkaError("bot_failed", name=self._name, cause=located(error)) from None
        if not isinstance(move, str) or move not in view.legal_moves:
            legal = " ".join(view.legal_moves)
            raise PakkaError("bot_chose_illegally", name=self._name, move=quoted(move), legal=legal)
        return str(move)


def short_seed(draw: int) -> int:
    """31 of 64 bits, which every library takes as a seed."""
    return draw >> 33


def located(error: BaseException) -> str:
    frame = extract_tb(error.__traceback__)[-1]
    return f"{described(error)} ({Path(frame.filename).name}:{frame.lineno})"


def described(error: BaseException) -> str:
    """An exception from someone else's code, on one line."""
    text = " ".join(str(error).split())[:200]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _names_a_class_in_hard_py(suffix: str) -> bool:
    _look_in_current_folder()
    return suffix.isidentifier() and not Path(suffix).exists() and find_spec("hard") is not None


def _look_in_current_folder() -> None:
    """Unlike `python`, an installed command does not."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)


def _imported_maker(name: str, module: str, attribute: str) -> Maker:
    if not module or not attribute or module.endswith(".py") or Path(module).name != module:
        raise PakkaError("bad_bot_name", name=quoted(name))
    _look_in_current_folder()
    try:
        found: Maker = reduce(getattr, attribute.split("."), import_module(module))  # type: ignore[assignment]
    except (Exception, SystemExit) as error:
        raise PakkaError("bot_not_loaded", name=quoted(name), cause=described(error)) from error
    if not takes_seed(found):
        raise PakkaError("bot_takes_no_seed", name=quoted(name))
    return found


def takes_seed(make: Maker) -> bool:
    try:
        signature(make).bind(seed=0)
    except (TypeError, ValueError):
        return False
    return True
