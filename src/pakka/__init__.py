"""Ristiklappi and Rassi, two Finnish card games. Only the names in `__all__` are public."""

from pakka.bots import Bot, bot, move_values
from pakka.bots.sampling import sample
from pakka.engine import old_pickles
from pakka.engine.cards import rank
from pakka.engine.errors import IllegalMove, InvalidRecord
from pakka.engine.match import Match, load, new_match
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


old_pickles.add_old_module_names()
