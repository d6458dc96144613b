"""The views and events of every game, as unions that Pydantic can describe and write."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, TypeAlias

from pydantic import Field

from pakka.games import GAMES, View
from pakka.games.events import SHARED_EVENTS
from pakka.games.game import Event
from pakka.tables.table import TakenBack

if TYPE_CHECKING:
    GameView: TypeAlias = View
    GameEvent: TypeAlias = Event
else:
    _views = [game.view_type for game in GAMES.values()]
    _own_events = [kind for game in GAMES.values() for kind in game.event_types]
    _events = [*SHARED_EVENTS, *_own_events, TakenBack]
    GameView = Annotated[reduce(or_, _views), Field(discriminator="game")]
    GameEvent = Annotated[reduce(or_, _events), Field(discriminator="type")]
