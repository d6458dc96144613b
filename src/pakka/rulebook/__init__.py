"""Each game's rules for players: one source for the terminal, the browser and the docs."""

from collections.abc import Callable
from typing import Any, Final

from pakka.errors import unknown
from pakka.games import find_game
from pakka.games.options import Rules, Value
from pakka.locales import LANGUAGES, say
from pakka.rulebook import rassi, ristiklappi
from pakka.rulebook.model import Example, HouseRule, Paragraph, RuleBook, Section, Term
from pakka.rulebook.writer import Writer

__all__ = ["Example", "HouseRule", "Paragraph", "RuleBook", "Section", "Term", "rule_book"]

OUTLINES: Final[dict[str, Callable[[Writer, Any], tuple[Section, ...]]]] = {
    "ristiklappi": ristiklappi.sections,
    "rassi": rassi.sections,
}


def rule_book(game_name: str, rules: Rules, language: str) -> RuleBook:
    """The game as it is played under `rules`."""
    game = find_game(game_name)
    if language not in LANGUAGES:
        raise unknown("language", language, LANGUAGES)
    book = Writer(game.name, language, rules)
    return RuleBook(
        game=game.name,
        language=language,
        title=say(language, f"game.{game.name}"),
        summary=book.words("summary"),
        sections=OUTLINES[game.name](book, rules),
        house_rules_title=say(language, "book.house_rules"),
        house_rules=house_rules(rules, language),
        credit=book.words("credit"),
    )


def house_rules(rules: Rules, language: str) -> tuple[HouseRule, ...]:
    return tuple(
        HouseRule(
            option=option.name,
            label=say(language, f"option.{option.name}"),
            value=_spoken(getattr(rules, option.name), language),
            standard=getattr(rules, option.name) == option.default,
            meaning=say(language, f"book.option.{option.name}"),
        )
        for option in rules.options()
    )


def _spoken(value: Value, language: str) -> str:
    if isinstance(value, bool):
        return say(language, "book.yes" if value else "book.no")
    return str(value)
