"""The outline of Rassi's book. The rules themselves mark its examples."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pakka.coach.rulebook import Example, Paragraph, Section, Writer
from pakka.engine.cards import JOKERS, RANK
from pakka.games.rassi.rules.options import RassiRules
from pakka.games.rassi.rules.questions import STAKES
from pakka.games.rassi.rules.scoring import price
from pakka.games.rassi.rules.trick import add, begin, last_ranks, open_cards


def sections(book: Writer, rules: RassiRules) -> tuple[Section, ...]:
    section, paragraph = book.section, book.paragraph
    return (
        section(
            "deal",
            *map(paragraph, ("G1", "G2", "R1", "G3" if rules.swaps else "R13")),
            _pack(book, rules),
            paragraph("G5"),
        ),
        section(
            "tricks",
            paragraph("G4"),
            paragraph(
                "R6",
                _hand(book, rules, "can_beat", "3C 6H 9S QD", highest="9D"),
                _hand(book, rules, "cannot_beat", "3C 6H 9S QD", highest="KS"),
            ),
            paragraph("R7" if rules.duck else "R7.off"),
            paragraph("R8", _trick(book, "equal", ("8C", "JH", "2S", "JD"), RANK)),
        ),
        section("last_trick", *_last_trick(book, rules)),
        *([section("questions", *_questions(book, rules))] if rules.swaps else []),
    )


def _pack(book: Writer, rules: RassiRules) -> Paragraph:
    ranks = book.example("ranks", ("2C", "3D", "10H", "JS", "QC", "KD", "AH"), {})
    told = book.paragraph("R2", ranks, count=rules.jokers)
    return told if rules.jokers else replace(told, ruling=None)  # the ruling is about jokers


def _last_trick(book: Writer, rules: RassiRules) -> Iterator[Paragraph]:
    cards, ranks = ("5H", "AS", "7C", JOKERS[0] if rules.jokers else "AD"), last_ranks(rules)
    example = _trick(book, "last" if rules.low_ace else "last_high_ace", cards, ranks)
    yield book.paragraph("R9" if rules.low_ace else "R14")
    yield book.paragraph("R10", example, ace=price(rules, "AS"))
    yield book.paragraph("R11")
    if rules.comeback:
        yield book.paragraph("R15")


def _questions(book: Writer, rules: RassiRules) -> Iterator[Paragraph]:
    free = book.example("free", ("4D", "6S", "8C", "8H", "10S", "AC", "AH")[: rules.cards], {})
    yield book.paragraph("R3", free, terms=[book.term(f"question.{name}") for name in STAKES])
    yield from map(book.paragraph, ("R4", "R5"))


def _hand(book: Writer, rules: RassiRules, key: str, cards: str, highest: str) -> Example:
    hand = tuple(cards.split())
    places = [hand.index(card) for card in open_cards(hand, highest, rules.duck)]
    return book.example(key, hand, dict.fromkeys(places, book.words("may_play")), places)


def _trick(book: Writer, key: str, cards: tuple[str, ...], ranks: Mapping[str, int]) -> Example:
    trick = begin(0)
    for seat, card in enumerate(cards):
        trick = add(trick, seat, card, ranks)
    return book.trick(key, cards, trick.winner)
