"""`--preset` and `--rule NAME=VALUE`, which several commands take."""

from typing import Annotated

import typer

from pakka.engine.errors import PakkaError, quoted
from pakka.engine.options import Rules
from pakka.engine.record.reading import option_value
from pakka.engine.registry import find_game

PresetFlag = Annotated[str, typer.Option("--preset", help="A named set of house rules.")]
RuleFlags = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule; may be repeated."),
]


def chosen_rules(game: str, preset: str, flags: list[str] | None) -> Rules:
    return find_game(game).rules(named_values(flags), preset)


def named_values(flags: list[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for flag in flags or ():
        name, equals, text = (part.strip() for part in flag.lower().partition("="))
        if not equals:
            raise PakkaError("bad_rule_flag", text=quoted(flag))
        options[name] = option_value(text)
    return options
