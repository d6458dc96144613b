"""What a table plays, and how fast."""

from typing import NamedTuple

from pakka.engine.game import AnyGame
from pakka.engine.options import Rules
from pakka.service.pace import Pace
from pakka.service.tables import entries as e


class Settings(NamedTuple):
    game: AnyGame
    rules: Rules
    pace: Pace
    turn_seconds: int | None = None  # None if there is no turn clock
    allows_help: bool = False  # hints and take-backs among people

    def apply(self, entry: e.SettingsEntry) -> "Settings":
        if isinstance(entry, e.RulesSet):
            return self._replace(rules=self.game.rules(entry.rules))
        if isinstance(entry, e.HelpSet):
            return self._replace(allows_help=entry.allowed)
        return self._replace(pace=entry.pace, turn_seconds=entry.clock)
