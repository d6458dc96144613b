"""Adding a match from a backup to those that a device holds.

A match that was played on in two ways is kept as two tables. So the copies of a match may have any
ids, and they are recognised by how they began.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Annotated, Final, Literal, NamedTuple, TypeAlias

from msgspec import DecodeError, Meta, Raw, Struct, json
from msgspec.structs import replace

from pakka.bots import levels_of
from pakka.device.owner import OWNER
from pakka.device.store import DeviceStore
from pakka.engine import record
from pakka.engine.errors import PakkaError
from pakka.service.identity import ID, new_id
from pakka.service.live.commit import prepare
from pakka.service.live.table_service import TableService
from pakka.service.store import Append, TableRow
from pakka.service.tables.entries import Entry, Moved, Opened, Started, Undone, decode
from pakka.service.tables.export import table_record

OPENING_ENTRIES: Final = 30  # the first deal of a match on a device is among these

# The device had it already, lacked it, had less of it, or has it gone another way and keeps both.
Merge: TypeAlias = Literal["known", "new", "further", "two_ways"]


class FiledMatch(Struct):
    """A match against bots as a backup has it. This is a stored format."""

    id: Annotated[str, Meta(pattern="^[0-9a-f]{32}$", max_length=32)]
    # Each entry comes with its Unix time.
    log: Annotated[list[tuple[Annotated[float, Meta(ge=0)], Entry]], Meta(min_length=1)]


class StoredMatch(NamedTuple):
    row: TableRow
    play: list[Entry]  # its log but for the first entry, which differs in a copy


async def import_match(service: TableService, match: Raw) -> Merge:
    """`match` is a `FiledMatch`. No move that the owner has made here is ever lost by it."""
    try:
        filed = json.decode(match, type=FiledMatch)
    except (DecodeError, UnicodeDecodeError, RecursionError):
        raise PakkaError("import_bad_match") from None
    store = service.store
    assert isinstance(store, DeviceStore)
    rows = await _copies(store, filed)
    versions = await _readable(store, rows)
    theirs, now = [entry for _, entry in filed.log[1:]], service.clock.time()

    if any(_begins_with(each.play, theirs) for each in versions):
        return "known"
    for row, ours in versions:
        if _begins_with(theirs, ours):
            whole = _replayed(filed, now, row.id, row.share)
            await _store(store, whole._replace(log=whole.log[1 + len(ours) :]))
            service.cache.changed([row.id])
            return "further"
    if any(_has_all_of(each.play, theirs) for each in versions):
        return "known"

    if any(row.id == filed.id for row in rows):
        added = _replayed(filed, now, new_id(), new_id())
    else:
        added = _replayed(filed, now, filed.id)
    service.cache.forget([added.table.id])  # the browser may have erased it while it was in use
    await _store(store, added)
    for row, ours in versions:
        if _has_all_of(theirs, ours) and await store.delete(row.id, row.updated):
            service.cache.forget([row.id])
            return "further"
    return "two_ways" if versions else "new"


async def _copies(store: DeviceStore, filed: FiledMatch) -> list[TableRow]:
    """The tables that began as it did, or that have its id."""
    wanted = _beginning(entry for _, entry in filed.log[:OPENING_ENTRIES])
    ids, known = await store.table_ids(), store.beginnings
    for table_id in [each for each in ids if not known.get(each)]:
        rows = await store.read(table_id, 0, OPENING_ENTRIES)
        with suppress(DecodeError):
            known[table_id] = _beginning(decode(row.entry) for row in rows)
    alike = [each for each in ids if each == filed.id or (wanted and known.get(each) == wanted)]
    return [row for each in alike if (row := await store.row(each))]


def _beginning(log: Iterable[Entry]) -> str | None:
    """The code, which rematches share, and the first deck, which a second try at a deal shares."""
    code = ""
    for entry in log:
        if isinstance(entry, Opened):
            code = entry.code
        if isinstance(entry, Started) and entry.rounds:
            return f"{code} {entry.rounds[0][0]}"
    return None


async def _readable(store: DeviceStore, rows: Sequence[TableRow]) -> list[StoredMatch]:
    matches = []
    for row in rows:
        log = await store.read(row.id)
        if log and log[-1].seq == len(log) - 1:
            with suppress(DecodeError):
                matches.append(StoredMatch(row, [decode(each.entry) for each in log[1:]]))
    return matches


def _begins_with(longer: list[Entry], shorter: list[Entry]) -> bool:
    return longer[: len(shorter)] == shorter


def _has_all_of(play: list[Entry], other: list[Entry]) -> bool:
    """Whether it goes the same way up to the owner's last choice in `other`.

    What follows that choice differs between devices without anyone playing: the bots go on by
    themselves, and each device opens a rematch of its own.
    """
    chosen = (
        place + 1
        for place, entry in enumerate(other)
        if isinstance(entry, Undone) or (isinstance(entry, Moved) and not entry.by_bot)
    )
    return _begins_with(play, other[: max(chosen, default=0)])


async def _store(store: DeviceStore, append: Append) -> None:
    if not await store.append([append]):
        raise PakkaError("import_interrupted")


def _replayed(filed: FiledMatch, now: float, table_id: str, share: str | None = None) -> Append:
    """The match as a table of that id, and with `share`, of that replay link."""
    try:
        return _checked_replay(filed, now, table_id, share)
    except Exception:  # replaying trusts a log, so a damaged one can fail in any way
        raise PakkaError("import_bad_match") from None


def _checked_replay(filed: FiledMatch, now: float, table_id: str, share: str | None) -> Append:
    """Fails unless it is a match of the owner's against bots, which the rules allow."""
    (opened_at, opened), *rest = filed.log
    if not isinstance(opened, Opened):
        raise TypeError("the log has no beginning")
    log = [(opened_at, replace(opened, share=share or opened.share)), *rest]
    # The other device's clock may be ahead, and bots would wait for ours.
    commit = prepare(table_id, None, [(min(at, now), entry) for at, entry in log])
    table = commit.tables[-1]
    record.read(record.write(table_record(table, running_round=True)))  # which checks each deck
    levels = levels_of(table.settings.game)
    seats_filled = all(
        seat.bot in levels if seat.bot else seat.member is not None for seat in table.roster.seats
    )
    right_size = len(table.roster.seats) == table.settings.game.seats(table.settings.rules)
    if not (
        table.roster.ever_seated == {OWNER}
        and seats_filled
        and right_size
        and ID.fullmatch(table.share)
    ):
        raise ValueError(table_id)
    return commit.append
