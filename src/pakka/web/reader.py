"""One browser's place in a table's story, and the updates that bring it to the present.

Its cursor is a ply, and a stamp that changes whenever its `TableInfo` may have. Both follow from
the log and from presence, so a browser can take its cursor to any process.
"""

import time
from typing import Final

from msgspec import Raw
from msgspec.json import encode

from pakka.games.game import Standing
from pakka.position import Position
from pakka.tables import pacing, turns
from pakka.tables.asking import Asking
from pakka.tables.live import Live, Step
from pakka.web.caller import Caller
from pakka.web.frames import frame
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
        self._standings: tuple[Standing, Standing] | None = None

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
        self._told_ply, self._told_stamp = live.ply, stamp
        deadline = pacing.deadline(table)
        update = Update(
            ply=self._told_ply,
            stamp=stamp,
            table=info,
            frames=[self._frame(step) for step in steps or ()],
            jump=jump,
            seconds_left=None if deadline is None else max(0.0, deadline - time.time()),
        )
        return encode(update)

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
        position = self._prewritten(table.position)
        return frame(table.ply, position, table.trail, step.events, seat, forced)

    def _prewritten(self, position: Position) -> Position:
        """The round before is half of a view and stays the same, so it is turned to JSON once."""
        sheet, standing, round, moves = position
        if self._standings is None or self._standings[0] is not standing:
            self._standings = standing, standing._replace(previous=Raw(encode(standing.previous)))
        return Position(sheet, self._standings[1], round, moves)

    def _current_stamp(self) -> str:
        table = self._live.table
        if self._stamped_at != (at := (table.info_seq, self._live.comings)):
            present = self._hall.present(self._live)
            members = enumerate(table.members.values())
            here = sum(1 << n for n, member in members if member.person in present)
            self._seat, self._stamped_at = table.seat_of(self._person), at
            self._stamp = f"{self._seat}-{table.info_seq}-{here:x}"
        return self._stamp
