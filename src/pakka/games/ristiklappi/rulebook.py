"""The outline of Ristiklappi's book. The rules themselves mark its examples."""

from collections.abc import Iterator
from typing import get_args

from pakka.coach.rulebook import Example, Paragraph, Section, Term, Writer
from pakka.engine.cards import PACK
from pakka.games.ristiklappi.rules.options import SEATS, TRICKS, RistiklappiRules
from pakka.games.ristiklappi.rules.scoring import GRADES, Outcome
from pakka.games.ristiklappi.rules.trick import POINTS, add, begin


def sections(book: Writer, rules: RistiklappiRules) -> tuple[Section, ...]:
    section, paragraph = book.section, book.paragraph
    examples = _trick(book, "matched", "7C 7H AS 7D"), _trick(book, "fed", "4S KH 10D 9C")
    return (
        section("deal", *map(paragraph, ("G1", "G2", "G3")), paragraph("K1", _values(book))),
        section("tricks", paragraph("G4"), paragraph("G5"), paragraph("K2", *examples)),
        section("stock", *_stock(book, rules)),
        *([section("dirt", *_dirt(book))] if rules.queens else []),
        section(
            "bars",
            paragraph("K6"),
            *([paragraph("K7")] if rules.queens else []),
            *([paragraph("K8")] if rules.blind else []),
        ),
        section("scoring", *_scoring(book, rules), paragraph("K14", count=rules.target)),
    )


def _stock(book: Writer, rules: RistiklappiRules) -> Iterator[Paragraph]:
    yield book.paragraph("K3.skip_first" if rules.deal > rules.refill else "K3")
    yield book.paragraph("K4" if rules.blind else "K16")
    if rules.queens:
        stock = len(PACK) - len(SEATS) * rules.deal
        yield book.paragraph("K5", early=TRICKS - rules.refill, stock=stock)


def _dirt(book: Writer) -> Iterator[Paragraph]:
    yield book.paragraph("K9", _trick(book, "dirtied", "8H QS 2C 5D"))
    cleaned = _trick(book, "cleaned", "6D 3S KC JH")
    yield book.paragraph("K10", cleaned, _trick(book, "queen_led", "QS KH 4D 9C"))


def _scoring(book: Writer, rules: RistiklappiRules) -> Iterator[Paragraph]:
    outcomes = [name for name in get_args(Outcome) if rules.queens or "piss" not in name]
    if rules.queens:
        yield from map(book.paragraph, ("K11", "K12" if rules.forfeit else "K12.off"))
    else:
        yield book.paragraph("K15")
    terms = [book.term(f"outcome.{name}") for name in outcomes]
    yield book.paragraph("K13.graded" if rules.graded else "K13", terms=terms)
    if rules.graded:
        grades = [(name, str(points)) for name, points in GRADES.items() if name in outcomes]
        terms = [Term(book.term(f"outcome.{name}").name, points) for name, points in grades]
        yield book.paragraph("K17", terms=terms)


def _values(book: Writer) -> Example:
    cards = ("AS", "10H", "KC", "QD", "JS", "9H")
    return book.example("values", cards, {n: str(POINTS[card]) for n, card in enumerate(cards)})


def _trick(book: Writer, key: str, cards: str) -> Example:
    trick = begin(0, ())
    for seat, card in enumerate(cards.split()):
        trick = add(trick, seat, card, from_stock=False)
    return book.trick(key, trick.cards, trick.winner)
