"""`pakka rules`."""

from typing import Annotated

import typer

from pakka.cli.language import LangFlag
from pakka.cli.rule_flags import PresetFlag, RuleFlags, chosen_rules
from pakka.engine.registry import GAMES


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.")],
    preset: PresetFlag = "standard",
    rule: RuleFlags = None,
    lang: LangFlag = "",
) -> None:
    """Print a game's rules."""
    from pakka.cli.terminal.book import book_blocks
    from pakka.cli.terminal.screen import new_console
    from pakka.coach.rulebook import rule_book

    book = rule_book(game, chosen_rules(game, preset, rule), lang)
    new_console().print(*book_blocks(book))
