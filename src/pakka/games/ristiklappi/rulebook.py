"""The outline of Ristiklappi's book. The rules themselves mark its examples."""

from typing import get_args

from pakka.coach.rulebook import Example, Section, Writer
from pakka.engine.cards import PACK
from pakka.games.ristiklappi.rules.options import SEATS, TRICKS, RistiklappiRules
from pakka.games.ristiklappi.rules.scoring import Outcome
from pakka.games.ristiklappi.rules.trick import POINTS, add, begin


def sections(book: Writer, rules: RistiklappiRules) -> tuple[Section, ...]:
    section, paragraph = book.section, book.paragraph
    return (
        section("deal", *map(paragraph, ("G1", "G2", "G3")), paragraph("K1", _values(book))),
        section(
            "tricks",
            paragraph("G4"),
            paragraph("G5"),
            paragraph(
                "K2", _trick(book, "matched", "7C 7H AS 7D"), _trick(book, "fed", "4S KH 10D 9C")
            ),
        ),
        section(
            "stock",
            paragraph("K3.skip_first" if rules.deal > rules.refill else "K3"),
            paragraph("K4"),
            paragraph("K5", early=TRICKS - rules.refill, stock=len(PACK) - len(SEATS) * rules.deal),
        ),
        section(
            "dirt",
            paragraph("K9", _trick(book, "dirtied", "8H QS 2C 5D")),
            paragraph(
                "K10",
                _trick(book, "cleaned", "6D 3S KC JH"),
                _trick(book, "queen_led", "QS KH 4D 9C"),
            ),
        ),
        section("bars", *map(paragraph, ("K6", "K7", "K8"))),
        section(
            "scoring",
            paragraph("K11"),
            paragraph("K12" if rules.forfeit else "K12.off"),
            paragraph("K13", terms=[book.term(f"outcome.{name}") for name in get_args(Outcome)]),
            paragraph("K14", count=rules.target),
        ),
    )


def _values(book: Writer) -> Example:
    cards = ("AS", "10H", "KC", "QD", "JS", "9H")
    return book.example("values", cards, {n: str(POINTS[card]) for n, card in enumerate(cards)})


def _trick(book: Writer, key: str, cards: str) -> Example:
    trick = begin(0, ())
    for seat, card in enumerate(cards.split()):
        trick = add(trick, seat, card, from_stock=False)
    return book.trick(key, trick.cards, trick.winner)
