"""One browser's place in a table's story, and the updates that bring it to the present.

Its cursor is a ply, and a stamp that changes whenever its `TableInfo` may have. Both follow from
the log and from presence, so a browser can take its cursor to any process.
"""

from typing import Final

from msgspec.json import encode

from pakka.tables import pacing, turns
from pakka.tables.asking import Asking
from pakka.tables.live import Live, Step
from pakka.web.caller import Caller
from pakka.web.frames import frame
from pakka.web.scribe import scribe_of
from pakka.web.table_info import table_info
from pakka.web.wire.ui import Frame, Update

HEARTBEAT: Final = 4.0  # seconds; a client that hears nothing for longer knows its link is dead


class Reader:
    def __init__(self, caller: Caller, live: Live, ply: int | None, stamp: str) -> None:
        self._hall, self._person, self._live = caller.hall, caller.person, live
        self._told_ply, self._told_stamp = ply, stamp
        self._seat: int | None = None
        self._stamp = ""
        self._stamped_at: tuple[int, int] | None = None
        self._told_at: tuple[int, int] | None = None
        self._scribe = scribe_of(live)

    def has_news(self) -> bool:
        return self._live.ply != self._told_ply or self._current_stamp() != self._told_stamp

    def update(self) -> bytes:
        """An `Update` in JSON of all that is new, which then counts as told."""
        live, stamp = self._live, self._current_stamp()
        table, steps = live.table, self._missed()
        jump = steps is None and table.position is not None
        if jump:
            steps = [Step(table, live.recent[-1].events)]
        info = None
        if stamp != self._told_stamp:
            info = table_info(Asking(table, self._person or "", self._hall.present(live)))
        self._told_ply, self._told_stamp, self._told_at = live.ply, stamp, self._stamped_at
        update = Update(
            ply=self._told_ply,
            stamp=stamp,
            table=info,
            frames=[self._frame(step) for step in steps or ()],
            jump=jump,
            seconds_left=pacing.seconds_left(table),
        )
        return encode(update)

    def one_move(self) -> bytes | None:
        """As `update` but quicker, if one move is all that has happened since. Otherwise None."""
        live = self._live
        # An undo and the end of a round are not moves alone: both raise `info_seq`.
        if live.ply - 1 != self._told_ply or (live.table.info_seq, live.comings) != self._told_at:
            return None
        update = self._scribe.update(live.recent[-1], self._seat, self._told_stamp.encode())
        self._told_ply = live.ply
        return update

    def _missed(self) -> list[Step] | None:
        """None if the present cannot be reached step by step: from another seat, or by an undo."""
        if self._told_ply is None or not self._told_stamp.startswith(f"{self._seat}-"):
            return None
        steps = self._live.since(self._told_ply)
        for table, _ in steps or ():
            if table.ply > 0 and not table.trail:
                return None
        return steps

    def _frame(self, step: Step) -> Frame:
        table, seat = step.table, self._seat
        assert table.position is not None
        forced = None if seat is None else turns.forced_move(table, seat)
        return frame(table.ply, table.position, table.trail, step.events, seat, forced)

    def _current_stamp(self) -> str:
        table = self._live.table
        if self._stamped_at != (at := (table.info_seq, self._live.comings)):
            present = self._hall.present(self._live)
            members = enumerate(table.members.values())
            here = sum(1 << n for n, member in members if member.person in present)
            self._seat, self._stamped_at = table.seat_of(self._person), at
            self._stamp = f"{self._seat}-{table.info_seq}-{here:x}"
        return self._stamp
