"""How each entry changes a table. The entries were checked when they were written."""

from collections.abc import Iterable, Iterator
from typing import Any, assert_never

from pakka.engine.position import Position
from pakka.engine.record import Record, RoundRecord
from pakka.engine.registry import find_game
from pakka.engine.replay import last_position, round_positions
from pakka.service.tables import entries as e
from pakka.service.tables import member_changes
from pakka.service.tables.members import SeatClaim
from pakka.service.tables.table import Table


def replay_log(
    table_id: str, table: Table | None, log: Iterable[tuple[float, e.Entry]]
) -> Iterator[Table]:
    """The table after each entry of `log`, which begins with `Opened` if `table` is None."""
    for at, entry in log:
        table = _opened(table_id, entry, at) if table is None else apply(table, entry, at)
        yield table


def apply(table: Table, entry: e.Entry, at: float) -> Table:
    seq = table.seq + 1
    if isinstance(entry, e.Moved):
        return _moved(table, entry, seq, at)
    return table._replace(seq=seq, info_seq=seq, updated=at, **_changes(table, entry, at))


def _opened(table_id: str, entry: e.Entry, at: float) -> Table:
    assert isinstance(entry, e.Opened)
    game = find_game(entry.game)
    rules = game.rules(entry.rules)
    seats = (e.Seat(),) * game.seats(rules)
    return Table(table_id, entry.code, entry.share, game, rules, entry.pace, seats, {}, 0, at, at)


def _moved(table: Table, entry: e.Moved, seq: int, at: float) -> Table:
    assert table.position is not None
    played = table.position.play(entry.move)
    dealt = None if entry.deck is None else played.deal(tuple(entry.deck.split()))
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
        case e.Announced():
            return member_changes.announced(table, entry)
        case e.HostSet(host):
            return {"host": host}
        case e.RulesSet(options):
            return {"rules": table.game.rules(options)}
        case e.TimingSet(pace, clock):
            return {"chosen_pace": pace, "clock": clock, "turn_began": at}
        case e.Started():
            return {"position": _first_position(table, entry), "started": at, "turn_began": at}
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
        case e.Opened() | e.Moved():
            raise AssertionError(entry)
        case _:
            assert_never(entry)


def _first_position(table: Table, entry: e.Started) -> Position | None:
    rounds = (RoundRecord((*deck.split(),), (*moves.split(),)) for deck, moves in entry.rounds)
    return last_position(Record(table.game.name, table.rules, entry.dealer, (*rounds,)))
