"""The one registry: each folder under `pakka.games` is a game, found by its name."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pkgutil import iter_modules, resolve_name
from typing import Final, Generic, TypeVar

from pakka.engine.errors import PakkaError, unknown
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules

PACKAGE: Final = "pakka.games"

T = TypeVar("T")

_resolved = cache(resolve_name)


def _find_all() -> dict[str, AnyGame]:
    folders = iter_modules(resolve_name(PACKAGE).__path__)
    games: list[AnyGame] = [resolve_name(f"{PACKAGE}.{folder.name}:GAME") for folder in folders]
    return {game.name: game for game in sorted(games, key=lambda game: game.order)}


GAMES: Final = _find_all()
# By each name that a game goes by: the game, and the preset that the name means.
NAMES: Final = {
    name: (game, preset)
    for game in GAMES.values()
    for name, preset in {game.name: "standard", **game.other_names}.items()
}


def find_game(name: object) -> AnyGame:
    if not isinstance(name, str) or name not in GAMES:
        raise unknown("game", name, GAMES)
    return GAMES[name]


def game_and_rules(
    name: object, preset: object, options: Mapping[str, object]
) -> tuple[AnyGame, Rules]:
    """As a user names them. The preset is laid over what `name` means, and `options` over both."""
    if not isinstance(name, str) or name.lower() not in NAMES:
        raise unknown("game", name, NAMES)
    game, implied = NAMES[name.lower()]
    return game, game.rules({**game.preset(preset), **options}, implied)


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
