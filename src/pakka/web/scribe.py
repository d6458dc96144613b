"""The `Update` that tells of one move and nothing else, as nearly all of them do.

Nine tenths of its JSON is the same for every reader, and most of that is the same as a move ago,
so it is written once. The tests hold it to what `Reader.update` gives.
"""

from dataclasses import fields
from operator import attrgetter
from typing import Final
from weakref import WeakKeyDictionary

from msgspec.json import encode

from pakka.position import Position
from pakka.tables import pacing, turns
from pakka.tables.live import Live, Step
from pakka.web.frames import barred

# The shared part stops inside the view, where the seat's own fields follow.
_SHARED: Final = (
    b'{"ply":%d,"table":null,"jump":false,"seconds_left":%b,'
    b'"frames":[{"ply":%d,"events":%b,"closing":null,"view":{%b'
)
_WAITING: Final = b'%b%b,"barred":{},"forced":null}],"stamp":"%b"}'
_IN_TURN: Final = b'%b%b,"barred":%b,"forced":%b}],"stamp":"%b"}'


class SharedFields:
    """What all views have alike. It is a spectator's, so no seat's cards can get out this way."""

    def __init__(self, position: Position) -> None:
        game = position.sheet.game
        own = game.own_fields(position.round, None)
        names = [each.name for each in fields(game.view_type) if each.name not in own]
        self._forms = [encode(name) + b":%b," for name in names]
        self._values_of = attrgetter(*names)
        self._values: tuple[object, ...] = (object(),) * len(names)
        self._texts = [b""] * len(names)

    def written(self, position: Position) -> bytes:
        """Values are immutable, so one that is the same object as last time has the same text."""
        before, self._values = self._values, self._values_of(position.view(None))
        for place, value in enumerate(self._values):
            if value is not before[place]:
                self._texts[place] = self._forms[place] % encode(value)
        return b"".join(self._texts)


class Scribe:
    def __init__(self) -> None:
        self._fields: SharedFields | None = None
        self._step: Step | None = None
        self._shared = b""  # of that step's updates

    def update(self, step: Step, seat: int | None, stamp: bytes) -> bytes:
        """`step` is a move that did not end its round."""
        table, position = step.table, step.table.position
        assert position is not None
        if step is not self._step:
            self._fields = self._fields or SharedFields(position)
            left, view = encode(pacing.seconds_left(table)), self._fields.written(position)
            self._shared = _SHARED % (table.ply, left, table.ply, encode(step.events), view)
            self._step = step
        own = encode(table.game.own_fields(position.round, seat))[1:]
        if seat is None or seat != position.round.turn:
            return _WAITING % (self._shared, own, stamp)
        reasons, forced = barred(position), turns.forced_move(table, seat)
        return _IN_TURN % (self._shared, own, encode(reasons), encode(forced), stamp)


_scribes: WeakKeyDictionary[Live, Scribe] = WeakKeyDictionary()


def scribe_of(live: Live) -> Scribe:
    """The one that a table's readers share."""
    return _scribes.setdefault(live, Scribe())
