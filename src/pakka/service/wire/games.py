"""The types that differ by game. At run time each is the union of the games' own, for schemas."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, TypeAlias

from pakka.coach.pad import PAD_PART
from pakka.engine.events import SHARED_EVENTS, Event
from pakka.engine.game import Result
from pakka.engine.registry import GAMES
from pakka.engine.state import MatchState
from pakka.engine.view import View
from pakka.service.tables.play import TakenBack

if TYPE_CHECKING:
    GameView: TypeAlias = View
    GameEvent: TypeAlias = Event
    GameResult: TypeAlias = Result
    GameState: TypeAlias = MatchState
    PadNote: TypeAlias = object
else:
    _games = GAMES.values()
    _own_events = [kind for game in _games for kind in game.event_types]
    GameView = reduce(or_, [game.view_type for game in _games])
    GameEvent = reduce(or_, [*SHARED_EVENTS, *_own_events, TakenBack])
    GameResult = reduce(or_, [game.result_type for game in _games])
    GameState = reduce(or_, [game.state_type for game in _games])
    PadNote = reduce(or_, [PAD_PART.of(game).note_type for game in filter(PAD_PART.exists, _games)])
