"""Cards as text. All of it is `Text`, which Rich never reads as markup."""

from collections.abc import Iterable, Sequence
from typing import Final, Literal, NamedTuple

from rich.text import Text

from pakka.engine.cards import JOKERS, Card
from pakka.engine.record.notation import pretty

CARD_COLUMNS: Final = 9  # columns for a card and the label under it


class CardCell(NamedTuple):
    card: Card | None  # None leaves an empty place
    label: str = ""
    faded: bool = False


def line(text: str, style: str = "") -> Text:
    """A sentence, with its hearts and diamonds in red."""
    words = Text(text, style)
    words.highlight_regex(r"(?:10|[2-9JQKA])[♥♦]", "red")
    return words


def cell(
    text: str, width: int, style: str = "", align: Literal["left", "center", "right"] = "left"
) -> Text:
    """Exactly `width` columns, however wide the characters are."""
    words = line(text)
    words.stylize_before(style)
    words.truncate(width, overflow="ellipsis")
    words.align(align, width)
    return words


def joined(cells: Iterable[Text]) -> Text:
    row = Text(no_wrap=True, overflow="crop").join(cells)
    row.rstrip()
    return row


def card_row(cards: Sequence[CardCell], slot: int = CARD_COLUMNS) -> list[Text]:
    """Four lines of cards side by side, and a fifth with their labels."""
    pictures = [_picture(each.card, each.faded) for each in cards]
    for picture in pictures:
        for part in picture:
            part.align("center", slot)
    labels = (cell(each.label, slot, "dim" if each.faded else "", "center") for each in cards)
    return [*(joined(parts) for parts in zip(*pictures, strict=True)), joined(labels)]


def _picture(card: Card | None, faded: bool) -> list[Text]:
    if card is None:
        return [Text.assemble((part, "dim")) for part in ("╭     ╮", "", "", "╰     ╯")]
    rank, suit = ("X", "★") if card in JOKERS else (card[:-1], pretty(card)[-1])
    colour = {"♥": "red", "♦": "red", "★": "blue"}.get(suit, "black")
    style = "dim" if faded else f"{colour} on bright_white"
    parts = ("╭─────╮", f"│{rank:<5}│", f"│  {suit}  │", "╰─────╯")
    return [Text.assemble((part, style)) for part in parts]


def short_card(card: Card, best: bool) -> str:
    """A card in a grid of tricks, in brackets if it is the best of its trick."""
    return f"[{pretty(card)}]" if best else f" {pretty(card)}"
