"""A game's name, `--preset` and `--rule NAME=VALUE`, which several commands take."""

from typing import Annotated, Final

import typer

from pakka.engine.errors import PakkaError, quoted, unknown
from pakka.engine.options import Rules
from pakka.engine.record.reading import option_value
from pakka.engine.registry import GAMES

# By each name that a game goes by: the game, and the preset that the name means.
_NAMES: Final = {
    name: (game, preset)
    for game in GAMES.values()
    for name, preset in {game.name: "standard", **game.other_names}.items()
}
GAME_NAMES: Final = ", ".join(_NAMES)

PresetFlag = Annotated[str, typer.Option("--preset", metavar="NAME")]
RuleFlags = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE"),
]


def chosen_game(
    name: str, preset: str = "standard", flags: list[str] | None = None
) -> tuple[str, Rules]:
    """The game's own name, and its rules. A preset is laid over the one that `name` means."""
    if name.lower() not in _NAMES:
        raise unknown("game", name, _NAMES)
    game, implied = _NAMES[name.lower()]
    if preset not in game.presets:
        raise unknown("preset", preset, game.presets)
    return game.name, game.rules({**game.presets[preset], **named_values(flags)}, implied)


def named_values(flags: list[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for flag in flags or ():
        name, equals, text = (part.strip() for part in flag.lower().partition("="))
        if not equals:
            raise PakkaError("bad_rule_flag", text=quoted(flag))
        options[name] = option_value(text)
    return options
