"""Ristiklappi and Rassi, two Finnish card games. Only the names in `__all__` are public."""

from pakka.bots import DEFAULT_LEVEL, Bot, move_values
from pakka.bots.sampling import sample
from pakka.engine import old_pickles
from pakka.engine.cards import rank
from pakka.engine.errors import IllegalMove, InvalidRecord
from pakka.engine.match import Match, load, new_match
from pakka.engine.shuffle import seed_or_secret
from pakka.engine.view import View

__all__ = [
    "Bot",
    "IllegalMove",
    "InvalidRecord",
    "Match",
    "View",
    "bot",
    "load",
    "move_values",
    "new_match",
    "rank",
    "sample",
]


def bot(level: str = DEFAULT_LEVEL, *, seed: int | None = None) -> Bot:
    """A built-in bot: a level, "expert", "hard:FILE" or "ismcts:N"."""
    from pakka.lab.built_in import built_in_maker  # a device imports this module, and has no `lab`

    return built_in_maker(level)(seed=seed_or_secret(seed))


old_pickles.add_old_module_names()
