"""Ristiklappi and Rassi, two Finnish card games. Only the names in `__all__` are public."""

from pakka.bots import Bot, bot
from pakka.cards import rank
from pakka.errors import IllegalMove, InvalidRecord
from pakka.games import View
from pakka.match import Match, load, new_match
from pakka.sampling import sample

__all__ = [
    "Bot",
    "IllegalMove",
    "InvalidRecord",
    "Match",
    "View",
    "bot",
    "load",
    "new_match",
    "rank",
    "sample",
]
