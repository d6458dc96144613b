"""A game's name, `--preset` and `--rule NAME=VALUE`, which several commands take."""

from typing import Annotated, Final

import typer

from pakka.engine.errors import PakkaError, quoted
from pakka.engine.options import Rules
from pakka.engine.record.reading import option_value
from pakka.engine.registry import NAMES, game_and_rules

GAME_NAMES: Final = ", ".join(NAMES)

PresetFlag = Annotated[str, typer.Option("--preset", metavar="NAME")]
RuleFlags = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE"),
]


def chosen_game(
    name: str, preset: str = "standard", flags: list[str] | None = None
) -> tuple[str, Rules]:
    """The game's own name, and its rules."""
    game, rules = game_and_rules(name, preset, named_values(flags))
    return game.name, rules


def named_values(flags: list[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for flag in flags or ():
        name, equals, text = (part.strip() for part in flag.lower().partition("="))
        if not equals:
            raise PakkaError("bad_rule_flag", text=quoted(flag))
        options[name] = option_value(text)
    return options
