"""The outline of Rassi's book. The rules themselves mark its examples."""

from pakka.coach.rulebook import Example, Section, Writer
from pakka.engine.cards import JOKERS
from pakka.games.rassi.rules.options import RassiRules
from pakka.games.rassi.rules.questions import STAKES
from pakka.games.rassi.rules.trick import add, begin, open_cards


def sections(book: Writer, rules: RassiRules) -> tuple[Section, ...]:
    section, paragraph = book.section, book.paragraph
    ranks = book.example("ranks", ("2C", "3D", "10H", "JS", "QC", "KD", "AH"), {})
    last_cards = ("5H", "AS", "7C", JOKERS[0] if rules.jokers else "AD")
    free = book.example("free", ("4D", "6S", "8C", "8H", "10S", "AC"), {})
    return (
        section(
            "deal",
            *map(paragraph, ("G1", "G2", "R1", "G3")),
            paragraph("R2" if rules.jokers else "R2.no_jokers", ranks, count=rules.jokers),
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
            paragraph("R8", _trick(book, "equal", ("8C", "JH", "2S", "JD"), last=False)),
        ),
        section(
            "last_trick",
            paragraph("R9"),
            paragraph("R10", _trick(book, "last", last_cards, last=True)),
            paragraph("R11"),
        ),
        section(
            "questions",
            paragraph("R3", free, terms=[book.term(f"question.{name}") for name in STAKES]),
            paragraph("R4"),
            paragraph("R5"),
        ),
    )


def _hand(book: Writer, rules: RassiRules, key: str, cards: str, highest: str) -> Example:
    hand = tuple(cards.split())
    places = [hand.index(card) for card in open_cards(hand, highest, rules.duck)]
    return book.example(key, hand, dict.fromkeys(places, book.words("may_play")), places)


def _trick(book: Writer, key: str, cards: tuple[str, ...], last: bool) -> Example:
    trick = begin(0)
    for seat, card in enumerate(cards):
        trick = add(trick, seat, card, last)
    return book.trick(key, cards, trick.winner)
