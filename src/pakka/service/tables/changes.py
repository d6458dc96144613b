"""How each entry changes a table. The entries were checked when they were written."""

from collections.abc import Iterable, Iterator
from typing import Any, assert_never

from pakka.engine.position import Position
from pakka.engine.record import Record, RoundRecord
from pakka.engine.registry import find_game
from pakka.engine.replay import last_position, round_positions
from pakka.service.limits import CHAT_SHOWN
from pakka.service.tables import entries as e
from pakka.service.tables.table import ChatMessage, Member, Table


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
    return Table(table_id, entry.code, entry.share, game, rules, entry.pace, seats, {}, 0, at)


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
        case e.Arrived(member, person, name):
            members = {**table.members, member: Member(member, person, name)}
            return {"members": members, "arrivals": max(table.arrivals, member + 1)}
        case e.Departed(member, removed):
            barred = {table.members[member].person} if removed else set()
            members = {key: each for key, each in table.members.items() if key != member}
            return {"members": members, "removed": table.removed | barred}
        case e.Claimed(member, seat):
            claimant = table.members[member]._replace(claim=seat)
            return {"members": {**table.members, member: claimant}}
        case e.SeatsSet(seats):
            people = {table.members[s.member].person for s in seats if s.member is not None}
            same_mover = table.turn is None or seats[table.turn] == table.seats[table.turn]
            began = table.turn_began if same_mover else at
            return {"seats": seats, "ever_seated": table.ever_seated | people, "turn_began": began}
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
        case e.Said(member):
            line = ChatMessage(table.seq + 1, table.members[member].name, entry)
            return {"chat": (*table.chat, line)[-CHAT_SHOWN:], "chat_count": table.chat_count + 1}
        case e.Opened() | e.Moved():
            raise AssertionError(entry)
        case _:
            assert_never(entry)


def _first_position(table: Table, entry: e.Started) -> Position | None:
    rounds = (RoundRecord((*deck.split(),), (*moves.split(),)) for deck, moves in entry.rounds)
    return last_position(Record(table.game.name, table.rules, entry.dealer, (*rounds,)))
