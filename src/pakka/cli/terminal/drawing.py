"""What the terminal needs from a game. Each function sees only what one seat may know."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from rich.text import Text

from pakka.cli.terminal.cast import Cast
from pakka.engine.cards import Card
from pakka.engine.events import Event
from pakka.engine.registry import Part, find_game
from pakka.engine.state import MatchState
from pakka.engine.view import View, ViewT


@dataclass(frozen=True, slots=True)
class Drawing(Generic[ViewT]):
    """A game's `terminal` part."""

    # At most 11 lines. The flag asks for the trick that has just ended, in place of the open one.
    table: Callable[[ViewT, MatchState, Cast, bool], list[Text]]
    label: Callable[[ViewT, Cast, Card], str]  # under a card in the hand
    request: Callable[[ViewT, Cast], str]  # what the player is to do now
    tell: Callable[
        [ViewT, Cast, Event], str | None
    ]  # an event, if it is news; the view is after it
    trick_note: Callable[[ViewT, Cast], str]  # about the trick that has just ended
    result: Callable[[ViewT, MatchState, Cast], list[str]]  # of the round that has just ended


TERMINAL_PART: Part[Drawing[View]] = Part("terminal")


def drawing_of(view: View) -> Drawing[View]:
    return TERMINAL_PART.of(find_game(view.game))
