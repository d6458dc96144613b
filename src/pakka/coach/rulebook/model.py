"""A rule book as plain data. All its text is plain, and already in the reader's language."""

from dataclasses import dataclass

from pakka.engine.cards import Cards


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
