"""How a view prints at Python's prompt: a row for each field, under the field's own name."""

from collections.abc import Iterable
from dataclasses import fields
from typing import TYPE_CHECKING, Final

from pakka.engine.cards import Card

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

MARGIN: Final = 15  # characters before a row's text


def table(title: str, **rows: str) -> str:
    """Rows with nothing in them are left out."""
    lines = [
        f"  {name}".ljust(MARGIN) + text.replace("\n", "\n" + " " * MARGIN)
        for name, text in rows.items()
        if text
    ]
    return "\n".join([f"<View of {title}", *lines]) + ">"


def words(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def settings(value: "DataclassInstance") -> str:
    """A dataclass as `name=value` pairs."""
    return words(f"{field.name}={getattr(value, field.name)}" for field in fields(value))


def plays(seats: Iterable[int], cards: Iterable[Card], winner: int) -> str:
    """A trick as `seat:card` pairs, with a star on the card that takes it so far."""
    return words(
        f"{seat}:{card}{'*' * (seat == winner)}" for seat, card in zip(seats, cards, strict=True)
    )
