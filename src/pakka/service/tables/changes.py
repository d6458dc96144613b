"""From one table to the next: by the entries of a stored log, or by those of a new decision."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from msgspec.structs import replace

from pakka.engine.record import Record, RoundRecord
from pakka.engine.registry import find_game
from pakka.engine.replay import positions
from pakka.engine.shuffle import shuffled
from pakka.service.errors import TooMany
from pakka.service.identity import new_seed
from pakka.service.limits import LOG_ENTRIES
from pakka.service.tables import entries as e
from pakka.service.tables.context import Context
from pakka.service.tables.play import split_moves
from pakka.service.tables.roster import Roster
from pakka.service.tables.settings import Settings
from pakka.service.tables.table import Table

Dated: TypeAlias = tuple[float, e.Entry]
Decision: TypeAlias = Callable[[Context], list[e.Entry]]


def replay_log(table_id: str, table: Table | None, log: Iterable[Dated]) -> Iterator[Table]:
    """The table after each entry of `log`, which begins with `Opened` if `table` is None."""
    return filter(None, replay_steps(table_id, table, log))


def replay_steps(
    table_id: str, table: Table | None, log: Iterable[Dated]
) -> Iterator[Table | None]:
    """As `replay_log`, in short steps: a start from a record also gives None for each move."""
    for at, entry in log:
        if table is None:
            table = _opened(table_id, entry, at)
        elif isinstance(entry, e.Started):
            for position in positions(_record(table.settings, entry)):  # noqa: B007
                yield None
            table = table.start(position, at)
        else:
            assert not isinstance(entry, e.Opened)
            table = table.apply(entry, at)
        yield table


def carry_out(
    context: Context, decide: Decision, repeat: Callable[[], bool]
) -> tuple[list[Dated], list[Table]]:
    """A decision's entries, and the table after each. While `repeat` holds, it decides again.

    A move is played here alone, so it is here that one that ends a round gets the next deck.
    """
    table, log, tables = context.table, [], []
    while entries := decide(context):
        if table.is_full and not all(isinstance(each, e.Ended | e.Rematched) for each in entries):
            raise TooMany("log_full", limit=LOG_ENTRIES)
        for entry in entries:
            (table,) = replay_log(table.id, table, [(context.now, entry)])
            if isinstance(entry, e.Moved) and (play := table.require_play()).position.needs_deal:
                pack = table.settings.game.pack(table.settings.rules)
                deck = " ".join(shuffled(pack, new_seed(context.random), 1))
                entry, table = replace(entry, deck=deck), table._replace(play=play.deal(deck))
            log.append((context.now, entry))
            tables.append(table)
        if not repeat():
            break
        context = context._replace(table=table)
    return log, tables


def _opened(table_id: str, entry: e.Entry, at: float) -> Table:
    assert isinstance(entry, e.Opened)
    game = find_game(entry.game)
    settings = Settings(game, game.rules(entry.rules), entry.pace)
    roster = Roster(seats=(e.Seat(),) * game.seats(settings.rules))
    return Table(table_id, entry.code, entry.share, at, at, settings, roster)


def _record(settings: Settings, entry: e.Started) -> Record:
    rounds = (RoundRecord(split_moves(deck), split_moves(moves)) for deck, moves in entry.rounds)
    return Record(settings.game.name, settings.rules, entry.dealer, (*rounds,))
