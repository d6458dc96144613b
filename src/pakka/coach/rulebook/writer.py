"""Turns a game's outline into a book's parts, with the words under `book.GAME.` in a catalogue."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass

from pakka.coach.rulebook.model import Example, Paragraph, Section, Term
from pakka.engine.cards import Cards
from pakka.engine.options import Rules
from pakka.engine.words import catalogue, say


@dataclass(frozen=True, slots=True)
class Writer:
    game: str
    language: str
    rules: Rules

    def words(self, key: str, **params: object) -> str:
        """Any entry may name an option, as in `{target}`."""
        return say(self.language, f"book.{self.game}.{key}", **asdict(self.rules), **params)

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

    def example(
        self, key: str, cards: Cards, labels: Mapping[int, str], marked: Iterable[int] = ()
    ) -> Example:
        row = tuple(labels.get(place, "") for place in range(len(cards)))
        return Example(cards, row, tuple(marked), self.words(f"example.{key}"))

    def trick(self, key: str, cards: Cards, winner: int) -> Example:
        labels = {0: say(self.language, "book.led"), winner: say(self.language, "book.takes")}
        return self.example(key, cards, labels, [winner])
