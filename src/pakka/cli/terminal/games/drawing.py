"""What the terminal needs from a game. Each function sees a view, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rich.text import Text

from pakka.cards import Card
from pakka.cli.terminal.cast import Cast
from pakka.games import View

ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True, slots=True)
class Drawing(Generic[ViewT]):
    # At most 11 lines. The flag asks for the trick that has just ended, in place of the open one.
    table: Callable[[ViewT, Cast, bool], list[Text]]
    label: Callable[[ViewT, Cast, Card], str]  # under a card in the hand
    request: Callable[[ViewT, Cast], str]  # what the player is to do now
    tell: Callable[[ViewT, Cast, Any], str | None]  # an event, if it is news; the view is after it
    trick_note: Callable[[ViewT, Cast], str]  # about the trick that has just ended
    result: Callable[[ViewT, Cast], list[str]]  # of the round that has just ended
