"""Deleting a match from a device."""

import math

from pakka.service.live.table_service import TableService


async def delete_match(service: TableService, table_id: str) -> None:
    await service.store.delete(table_id, unchanged_since=math.inf)
    service.cache.forget([table_id])
