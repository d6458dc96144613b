"""Each game's rules for players: one source for the terminal, the browser and the docs."""

from collections.abc import Callable

from pakka.coach.rulebook.model import Example, HouseRule, Paragraph, RuleBook, Section, Term
from pakka.coach.rulebook.writer import Writer
from pakka.engine.errors import unknown
from pakka.engine.options import Rules, Value
from pakka.engine.registry import Part, find_game
from pakka.engine.words import LANGUAGES, say

__all__ = ["Example", "HouseRule", "Paragraph", "RuleBook", "Section", "Term", "rule_book"]


RULEBOOK_PART: Part[Callable[[Writer, Rules], tuple[Section, ...]]] = Part("rulebook")


def rule_book(game_name: str, rules: Rules, language: str) -> RuleBook:
    """The game as it is played under `rules`."""
    game = find_game(game_name)
    if language not in LANGUAGES:
        raise unknown("language", language, LANGUAGES)
    sections, book = RULEBOOK_PART.of(game), Writer(game.name, language, rules)
    return RuleBook(
        game=game.name,
        language=language,
        title=say(language, f"game.{game.name}"),
        summary=book.words("summary"),
        sections=sections(book, rules),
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
