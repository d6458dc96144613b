"""The one registry: each folder under `pakka.games` is a game, found by its name."""

from dataclasses import dataclass
from functools import cache
from pkgutil import iter_modules, resolve_name
from typing import Final, Generic, TypeVar

from pakka.engine.errors import PakkaError, unknown
from pakka.engine.game import AnyGame

PACKAGE: Final = "pakka.games"

T = TypeVar("T")

_resolved = cache(resolve_name)


def _find_all() -> dict[str, AnyGame]:
    folders = iter_modules(resolve_name(PACKAGE).__path__)
    games: list[AnyGame] = [resolve_name(f"{PACKAGE}.{folder.name}:GAME") for folder in folders]
    return {game.name: game for game in sorted(games, key=lambda game: game.order)}


GAMES: Final = _find_all()


def find_game(name: object) -> AnyGame:
    if not isinstance(name, str) or name not in GAMES:
        raise unknown("game", name, GAMES)
    return GAMES[name]


@dataclass(frozen=True)
class Part(Generic[T]):
    """Something that a game may have besides its rules. The code that uses one declares it."""

    name: str  # its key in a manifest's `parts`

    def exists(self, game: AnyGame) -> bool:
        return self.name in game.parts

    def require(self, game: AnyGame) -> None:
        if not self.exists(game):
            raise PakkaError("missing_part", game=game.name, part=self.name)

    def of(self, game: AnyGame) -> T:
        """The game's own, which is imported on first use."""
        self.require(game)
        part: T = _resolved(f"{PACKAGE}.{game.name}.{game.parts[self.name]}")
        return part
