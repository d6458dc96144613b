"""What the terminal needs from a game. Each function sees only what one seat may know."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from rich.text import Text

from pakka.cli.terminal.texts import Texts
from pakka.engine.cards import Card, Cards
from pakka.engine.events import Event
from pakka.engine.registry import Part, find_game
from pakka.engine.state import MatchState
from pakka.engine.view import View, ViewT


@dataclass(frozen=True, slots=True)
class Drawing(Generic[ViewT]):
    """A game's `terminal` part."""

    # At most 11 lines. The flag asks for the trick that has just ended, in place of the open one.
    table: Callable[[ViewT, MatchState, Texts, bool], list[Text]]
    label: Callable[[ViewT, Texts, Card], str]  # under a card in the hand
    request: Callable[[ViewT, Texts], str]  # what the player is to do now
    tell: Callable[[ViewT, Texts, Event], str | None]  # the event that led to the view, if news
    tricks: Callable[[ViewT], list[Cards]]  # the cards of each in this round, the open one last
    trick_note: Callable[[ViewT, Texts], str]  # about the trick that has just ended
    result: Callable[[ViewT, MatchState, Texts], list[str]]  # of the round that has just ended


TERMINAL_PART: Part[Drawing[View]] = Part("terminal")


def drawing_of(view: View) -> Drawing[View]:
    return TERMINAL_PART.of(find_game(view.game))
