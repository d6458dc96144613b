"""Each game's rules for players: one source for the terminal, the browser and the docs.

A book is plain data. All its text is plain, and already in the reader's language.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass

from pakka.engine.cards import Cards
from pakka.engine.errors import unknown
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules, Value
from pakka.engine.registry import Part, find_game
from pakka.engine.words import LANGUAGES, catalogue, say


@dataclass(frozen=True, slots=True)
class Example:
    """A row of cards."""

    cards: Cards
    labels: tuple[str, ...]  # a word under each card, or ""; they tell all that the marks do
    marked: tuple[int, ...]  # places in `cards` to bring forward: the winner, or the legal cards
    caption: str


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    rule: str  # its number, such as "K10"
    text: str
    terms: tuple[Term, ...]  # a list that the text introduces
    ruling: str | None  # what Pakka settled where tables differ; it starts by saying so
    examples: tuple[Example, ...]


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    paragraphs: tuple[Paragraph, ...]


@dataclass(frozen=True, slots=True)
class HouseRule:
    option: str
    label: str
    value: str  # as a reader would say it: "7", "yes"
    standard: bool  # the value is the default
    meaning: str


@dataclass(frozen=True, slots=True)
class RuleBook:
    game: str
    language: str
    title: str
    summary: str
    sections: tuple[Section, ...]
    house_rules_title: str
    house_rules: tuple[HouseRule, ...]
    credit: str


@dataclass(frozen=True, slots=True)
class Writer:
    """Makes a book's parts for a game's outline, from the words under `book.GAME.`."""

    game: str
    language: str
    rules: Rules

    def words(self, key: str, **params: object) -> str:
        """Any entry may name an option, as in `{target}`."""
        wording = _wording(f"book.{self.game}.{key}", self.rules, self.language)
        return say(self.language, wording, **asdict(self.rules), **params)

    def section(self, id: str, *paragraphs: Paragraph) -> Section:
        return Section(id, self.words(f"title.{id}"), paragraphs)

    def paragraph(
        self, key: str, *examples: Example, terms: Iterable[Term] = (), **params: object
    ) -> Paragraph:
        """`key` is a rule's number, with a suffix if the house rules choose between wordings."""
        rule, ruling = key.partition(".")[0], None
        if f"book.{self.game}.{rule}.ruling" in catalogue(self.language):
            ruling = say(self.language, "book.ruling", text=self.words(f"{rule}.ruling"))
        return Paragraph(rule, self.words(key, **params), tuple(terms), ruling, examples)

    def term(self, key: str) -> Term:
        """A word of the game, such as `outcome.lappi`, with the book's account of it."""
        return Term(say(self.language, key), self.words(key))

    def example(
        self, key: str, cards: Cards, labels: Mapping[int, str], marked: Iterable[int] = ()
    ) -> Example:
        row = tuple(labels.get(place, "") for place in range(len(cards)))
        return Example(cards, row, tuple(marked), self.words(f"example.{key}"))

    def trick(self, key: str, cards: Cards, winner: int) -> Example:
        labels = {0: say(self.language, "book.led"), winner: say(self.language, "book.takes")}
        return self.example(key, cards, labels, [winner])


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
        title=say(language, f"game.{game.variant(rules)}"),
        summary=say(language, f"book.{game.variant(rules)}.summary"),
        sections=sections(book, rules),
        house_rules_title=say(language, "book.house_rules"),
        house_rules=house_rules(game, rules, language),
        credit=book.words("credit"),
    )


def house_rules(game: AnyGame, rules: Rules, language: str) -> tuple[HouseRule, ...]:
    """Those that have any effect under `rules`."""
    return tuple(
        HouseRule(
            option=option.name,
            label=say(language, f"option.{option.name}"),
            value=_spoken(getattr(rules, option.name), language),
            standard=getattr(rules, option.name) == option.default,
            meaning=say(language, _wording(f"book.option.{option.name}", rules, language)),
        )
        for option in rules.options()
        if option.name not in game.needs or getattr(rules, game.needs[option.name])
    )


def _wording(key: str, rules: Rules, language: str) -> str:
    """An entry may have another wording, `KEY.no_OPTION`, for when that option is off or 0."""
    for option, value in asdict(rules).items():
        if not value and f"{key}.no_{option}" in catalogue(language):
            key = f"{key}.no_{option}"
    return key


def _spoken(value: Value, language: str) -> str:
    if isinstance(value, bool):
        return say(language, "book.yes" if value else "book.no")
    return str(value)
