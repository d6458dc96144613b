"""What one reader is told of a table. Cards reach it through `Position.view` and no other way."""

import time
from collections.abc import Sequence, Set
from dataclasses import asdict
from typing import Any

from pakka.games import Game
from pakka.games.game import Event
from pakka.games.options import Rules
from pakka.position import Position
from pakka.tables import pacing, seating, turns
from pakka.tables.asking import Asking
from pakka.tables.live import Live
from pakka.tables.table import Table
from pakka.tables.terms import Pace
from pakka.web.wire.ui import (
    ChatLine,
    Frame,
    Plan,
    Reason,
    SeatInfo,
    TableInfo,
    Update,
    WatcherInfo,
)


def cursor(table: Table, present: Set[str], person: str | None) -> tuple[int, str]:
    """The ply, and a stamp that changes whenever this reader's `TableInfo` may have."""
    here = sum(1 << n for n, each in enumerate(table.members.values()) if each.person in present)
    return table.ply if table.position else -1, f"{table.seat_of(person)}-{table.info_seq}-{here:x}"


def update(
    live: Live, present: Set[str], person: str | None, ply: int | None, stamp: str
) -> Update:
    """The news since the cursor `ply` and `stamp`. Any process can give them."""
    table = live.table
    seat = table.seat_of(person)
    new_ply, new_stamp = cursor(table, present, person)
    steps = live.since(ply) if ply is not None and stamp.startswith(f"{seat}-") else None
    if steps and any(step.ply > 0 and not step.trail for step in steps):  # an undo
        steps = None
    jump = steps is None and table.position is not None
    deadline = pacing.deadline(table)
    return Update(
        ply=new_ply,
        stamp=new_stamp,
        table=None if stamp == new_stamp else table_info(Asking(table, person or "", present)),
        frames=[_table_frame(step, seat) for step in ([table] if jump else steps or ())],
        jump=jump,
        seconds_left=None if deadline is None else max(0.0, deadline - time.time()),
    )


def frame(
    ply: int,
    position: Position,
    trail: Sequence[Position],
    events: list[Event],
    seat: int | None,
    forced: str | None = None,
) -> Frame:
    """`position` as `seat` sees it. `trail` holds the positions that the last move went through."""
    closing = next((each for each in (*trail, position) if each.turn is None), None)
    barred = position.barred() if seat is not None and position.turn == seat else {}
    return Frame(
        ply=ply,
        events=events,
        view=position.view(seat),
        closing=closing.view(seat) if closing else None,
        barred={move: Reason(error.code, error.params) for move, error in barred.items()},
        forced=forced,
    )


def plan(game: Game[Any, Any], rules: Rules, pace: Pace, people: int) -> Plan:
    return Plan(game.seats(rules), game.sides(rules), pacing.minutes(game, rules, pace, people))


def table_info(asking: Asking) -> TableInfo:
    table, person, present = asking
    member = table.member(person)
    return TableInfo(
        id=table.id,
        code=table.code,
        share=table.share,
        game=table.game.name,
        rules=asdict(table.rules),
        pace=table.pace,
        clock=table.clock,
        plan=plan(table.game, table.rules, table.pace, len(table.players())),
        status=table.status,
        seats=[_seat_info(asking, number) for number in range(len(table.seats))],
        watchers=_watchers(asking),
        seat=table.seat_of(person),
        member=member.id if member else None,
        removed=person in table.removed,
        host=table.acting_host(present),
        paused=table.pause is not None,
        paused_by=table.pause.by if table.pause else None,
        ended_early=table.ended,
        only_bots_left=table.only_bots_left,
        rematch=table.rematch,
        chat=[
            ChatLine(seq, said.member, name, said.text, said.reaction)
            for seq, name, said in table.chat
        ],
        practice=table.practice,
        assisted=table.assisted,
    )


def _table_frame(table: Table, seat: int | None) -> Frame:
    assert table.position is not None
    forced = None if seat is None else turns.forced_move(table, seat)
    return frame(table.ply, table.position, table.trail, table.events(), seat, forced)


def _seat_info(asking: Asking, number: int) -> SeatInfo:
    seat, holder = asking.table.seats[number], asking.table.holder(number)
    return SeatInfo(
        name=holder.name if holder else None,
        bot=seat.bot,
        member=seat.member,
        present=not asking.is_away(number) if holder else seat.bot is not None,
        wins=seat.wins + (number in asking.table.winners),
    )


def _watchers(asking: Asking) -> list[WatcherInfo]:
    players = asking.table.players()
    return [
        WatcherInfo(
            member=each.id,
            name=each.name,
            present=each.person in asking.present,
            claim=each.claim,
            may_decide=each.claim is not None and seating.may_decide(asking, each.claim),
        )
        for each in asking.table.members.values()
        if each not in players
    ]
