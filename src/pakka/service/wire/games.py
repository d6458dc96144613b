"""The types that differ by game. At run time each is the union of the games' own, for schemas."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Protocol, TypeAlias

from pakka.coach.pad import PAD_PART
from pakka.engine.events import SHARED_EVENTS, Event
from pakka.engine.game import Result
from pakka.engine.registry import GAMES, Part
from pakka.engine.state import MatchState
from pakka.engine.view import View
from pakka.service.tables.play import TakenBack


class Shown(Protocol):
    """A game's `browser` part: a subclass of its view, with all that the table draws worked out."""

    def of(self, view: View) -> View:
        """It is given nothing but the view, so it cannot tell of a hidden card."""


BROWSER_PART: Part[Shown] = Part("browser")


def shown(view: View) -> View:
    game = GAMES[view.game]
    return BROWSER_PART.of(game).of(view) if BROWSER_PART.exists(game) else view


if TYPE_CHECKING:
    GameView: TypeAlias = View
    ShownView: TypeAlias = View
    GameEvent: TypeAlias = Event
    GameResult: TypeAlias = Result
    GameState: TypeAlias = MatchState
    PadNote: TypeAlias = object
    PadForm: TypeAlias = object
else:
    _games = GAMES.values()
    _own_events = [kind for game in _games for kind in game.event_types]
    _scorers = [PAD_PART.of(game) for game in _games if PAD_PART.exists(game)]
    GameView = reduce(or_, [game.view_type for game in _games])
    ShownView = reduce(
        or_, [BROWSER_PART.of(g) if BROWSER_PART.exists(g) else g.view_type for g in _games]
    )
    GameEvent = reduce(or_, [*SHARED_EVENTS, *_own_events, TakenBack])
    GameResult = reduce(or_, [game.result_type for game in _games])
    GameState = reduce(or_, [game.state_type for game in _games])
    PadNote = reduce(or_, [scorer.note_type for scorer in _scorers])
    PadForm = reduce(or_, [scorer.form_type for scorer in _scorers])
