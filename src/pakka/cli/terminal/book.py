"""The rule book, laid out for a terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.padding import Padding
from rich.text import Text

from pakka.cli.terminal.cells import CardCell, card_row
from pakka.coach.rulebook import Example, HouseRule, Paragraph, RuleBook


def book_blocks(book: RuleBook) -> list[RenderableType]:
    """A block belongs on one screen: a heading with its first paragraph, or a row of cards."""
    return [Constrain(block, 80) for block in _blocks(book)]


def _blocks(book: RuleBook) -> Iterator[RenderableType]:
    yield Group(Text(book.title, "bold"), _spaced(Text(book.summary)))
    for section in book.sections:
        heading = [_heading(section.title)]
        for paragraph in section.paragraphs:
            yield Group(*heading, *_paragraph(paragraph))
            yield from map(_example, paragraph.examples)
            heading = []
    yield Group(_heading(book.house_rules_title), Text(), *map(_house_rule, book.house_rules))
    yield _spaced(Text(book.credit, "dim"))


def _house_rule(rule: HouseRule) -> Text:
    value = (rule.value, "" if rule.standard else "bold")
    return Text.assemble(f"  {rule.label}: ", value, (f" ({rule.option})", "dim"))


def _paragraph(paragraph: Paragraph) -> Iterator[RenderableType]:
    yield _spaced(Text.assemble(paragraph.text, (f" ({paragraph.rule})", "dim")))
    for term in paragraph.terms:
        yield Padding.indent(Text.assemble((term.name, "bold"), f" – {term.meaning}"), 2)
    if paragraph.ruling:
        yield Padding.indent(Text(paragraph.ruling, "italic"), 2)


def _example(example: Example) -> RenderableType:
    cards = list(map(CardCell, example.cards, example.labels))
    rows = [row for row in card_row(cards) if row]
    return Padding(Group(*rows, Text(example.caption)), (1, 0, 0, 2), expand=False)


def _heading(title: str) -> RenderableType:
    return _spaced(Text.assemble((title.upper(), "bold cyan")))


def _spaced(text: Text) -> RenderableType:
    return Group(Text(), text)
