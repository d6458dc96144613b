"""A match that stops with its running round, as samples and one-round environments do."""

from typing import Any

from pakka.errors import PakkaError
from pakka.games import find_game
from pakka.match import Match
from pakka.position import Position, Sheet


class LoneRound(Match):
    """It deals no further round, and of the earlier ones it knows only what a view tells."""

    __slots__ = ()

    def __init__(self, position: Position, *_: object) -> None:
        self._position, self._seed, self._labels = position, 0, {}

    def dumps(self) -> str:
        """The record, in a match's first round. A later one would need the earlier decks."""
        if self._position.standing.number > 1:
            raise PakkaError("sample_has_no_record", round=self._position.standing.number)
        return super().dumps()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LoneRound) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __reduce__(self) -> tuple[Any, ...]:
        (game, *sheet), *rest = self._position
        return _unpickled, (game.name, sheet, rest)


def _unpickled(game_name: str, sheet: list[Any], rest: list[Any]) -> LoneRound:
    return LoneRound(Position(Sheet(find_game(game_name), *sheet), *rest))
