"""How each entry changes a table. The entries were checked when they were written."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any, assert_never

from pakka.engine.cards import Move
from pakka.engine.record import Record, RoundRecord
from pakka.engine.registry import find_game
from pakka.engine.replay import positions, round_positions
from pakka.service.tables import entries as e
from pakka.service.tables import member_changes
from pakka.service.tables.members import SeatClaim
from pakka.service.tables.table import Table


def replay_log(
    table_id: str, table: Table | None, log: Iterable[tuple[float, e.Entry]]
) -> Iterator[Table]:
    """The table after each entry of `log`, which begins with `Opened` if `table` is None."""
    return filter(None, replay_steps(table_id, table, log))


def replay_steps(
    table_id: str, table: Table | None, log: Iterable[tuple[float, e.Entry]]
) -> Iterator[Table | None]:
    """As `replay_log`, in short steps: a start from a record also gives None for each move."""
    for at, entry in log:
        if table is None:
            table = _opened(table_id, entry, at)
        elif isinstance(entry, e.Started):
            for position in positions(_record(table, entry)):  # noqa: B007
                yield None
            table = _changed(table, at, position=position, started=at, turn_began=at)
        else:
            table = apply(table, entry, at)
        yield table


def apply(table: Table, entry: e.Entry, at: float) -> Table:
    """For any entry but `Opened` and `Started`."""
    if isinstance(entry, e.Moved):
        return _moved(table, entry, table.seq + 1, at)
    return _changed(table, at, **_changes(table, entry, at))


def _changed(table: Table, at: float, **fields: Any) -> Table:
    return table._replace(seq=table.seq + 1, info_seq=table.seq + 1, updated=at, **fields)


def _opened(table_id: str, entry: e.Entry, at: float) -> Table:
    assert isinstance(entry, e.Opened)
    game = find_game(entry.game)
    rules = game.rules(entry.rules)
    seats = (e.Seat(),) * game.seats(rules)
    return Table(table_id, entry.code, entry.share, game, rules, entry.pace, seats, {}, 0, at, at)


def _moved(table: Table, entry: e.Moved, seq: int, at: float) -> Table:
    assert table.position is not None
    assert entry.seat == table.turn
    played = table.position.play(sys.intern(entry.move))
    dealt = None if entry.deck is None else played.deal(_moves(entry.deck))
    return table._replace(
        seq=seq,
        info_seq=seq if played.turn is None else table.info_seq,
        updated=at,
        turn_began=at,
        ply=table.ply + 1,
        position=dealt or played,
        passed_through=(table.position, played) if dealt else (table.position,),
    )


def _changes(table: Table, entry: e.Entry, at: float) -> dict[str, Any]:  # noqa: C901
    match entry:
        case e.Arrived():
            return member_changes.arrived(table, entry)
        case e.Departed():
            return member_changes.departed(table, entry)
        case e.Claimed(member, seat):
            claim = None if seat is None else SeatClaim(seat, at)
            return member_changes.with_claim(table, member, claim)
        case e.Refused():
            return member_changes.refused(table, entry)
        case e.SeatsSet(seats):
            return member_changes.seats_set(table, seats, at)
        case e.Displaced():
            return member_changes.displaced(table, entry, at)
        case e.Returned():
            return member_changes.returned(table, entry)
        case e.Said():
            return member_changes.said(table, entry)
        case e.ChatRemoved(member):
            return member_changes.chat_removed(table, member)
        case e.Announced():
            return member_changes.announced(table, entry)
        case e.HostSet(host):
            return {"host": host}
        case e.RulesSet(options):
            return {"rules": table.game.rules(options)}
        case e.TimingSet(pace, clock):
            return {"chosen_pace": pace, "clock": clock, "turn_began": at}
        case e.Undone(round, moves):
            assert table.position is not None
            back = {"position": round_positions(table.position, round)[moves], "passed_through": ()}
            return {**back, "hurried": False, "ply": table.ply + 1, "turn_began": at}
        case e.Assisted():
            return {"assisted": True}
        case e.Paused():
            return {"pause": entry}
        case e.Resumed():
            return {"pause": None, "turn_began": at}
        case e.Hurried():
            return {"hurried": True}
        case e.Ended():
            return {"ended": True, "pause": None}
        case e.Rematched(rematch):
            return {"rematch": rematch}
        case e.Opened() | e.Started() | e.Moved():
            raise AssertionError(entry)
        case _:
            assert_never(entry)


def _record(table: Table, entry: e.Started) -> Record:
    rounds = (RoundRecord(_moves(deck), _moves(moves)) for deck, moves in entry.rounds)
    return Record(table.game.name, table.rules, entry.dealer, (*rounds,))


def _moves(text: str) -> tuple[Move, ...]:
    """All rounds share one string for each card, which makes a long match five times smaller."""
    return tuple(map(sys.intern, text.split()))
