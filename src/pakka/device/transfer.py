"""Exporting all that a device holds, and adding such a file to what another holds."""

import asyncio
import hashlib
import time
from collections.abc import Callable

from msgspec.structs import replace

from pakka.bots import levels_of
from pakka.device import transfer_file
from pakka.device.owner import OWNER
from pakka.device.transfer_file import FORMAT, VERSION, FiledTable, TransferFile
from pakka.engine import record
from pakka.engine.errors import PakkaError
from pakka.service.identity import ID
from pakka.service.live.commit import prepare_dated
from pakka.service.live.table_service import TableService
from pakka.service.store import Append
from pakka.service.tables.entries import Opened, decode
from pakka.service.tables.export import table_record
from pakka.service.wire import to_json
from pakka.service.wire.transfer import Imported, Remembered


async def export_all(service: TableService, remembered: Remembered) -> TransferFile:
    tables = [
        FiledTable(
            table.id, [(row.at, decode(row.entry)) for row in await service.store.read(table.id)]
        )
        for table in await service.store.tables_of(OWNER)
    ]
    return TransferFile(FORMAT, VERSION, remembered, tables)


async def import_all(
    service: TableService, content: bytes, on_progress: Callable[[float], None]
) -> Imported:
    """It adds all of the file's matches or none, and replaces nothing."""
    file = transfer_file.read(content)
    appends: dict[str, Append] = {}
    for number, table in enumerate(file.tables, 1):
        if append := await _what_is_new(service, table, number):
            appends[append.table.id] = append
        on_progress(number / len(file.tables))
        await asyncio.sleep(0)
    if appends and not await service.store.append(list(appends.values())):
        raise PakkaError("import_interrupted")
    service.cache.changed(appends)
    return Imported(len(appends), file.remembered)


async def _what_is_new(service: TableService, table: FiledTable, number: int) -> Append | None:
    ours = [decode(row.entry) for row in await service.store.read(table.id)]
    theirs = [entry for _, entry in table.log]
    if ours[: len(theirs)] == theirs:
        return None
    try:
        append = _replayed(table)
    except Exception:  # replaying trusts a log, so an edited one can fail in any way
        raise PakkaError("import_bad_match", number=number) from None
    if theirs[: len(ours)] == ours:
        return append._replace(log=append.log[len(ours) :])
    return await _what_is_new(service, _as_copy(table), number)


def _as_copy(table: FiledTable) -> FiledTable:
    """For a match that has gone differently here. The same file always gives the same copy."""
    digest = hashlib.sha256(to_json(table)).hexdigest()
    (at, opened), *rest = table.log
    assert isinstance(opened, Opened)
    return FiledTable(digest[:32], [(at, replace(opened, share=digest[32:])), *rest])


def _replayed(filed: FiledTable) -> Append:
    """Fails unless it is a match of the owner's against bots, which the rules allow."""
    now = time.time()  # the other device's clock may be ahead, and bots would wait for ours
    commit = prepare_dated(filed.id, None, [(min(at, now), entry) for at, entry in filed.log])
    table = commit.tables[-1]
    record.read(record.write(table_record(table, running_round=True)))  # which checks each deck
    levels = levels_of(table.game)
    seats_filled = all(
        seat.bot in levels if seat.bot else seat.member is not None for seat in table.seats
    )
    right_size = len(table.seats) == table.game.seats(table.rules)
    if not (
        table.ever_seated == {OWNER} and seats_filled and right_size and ID.fullmatch(table.share)
    ):
        raise ValueError(filed.id)
    return commit.append
