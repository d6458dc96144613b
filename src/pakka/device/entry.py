"""What client/src/workers/python.ts calls."""

import asyncio
import logging
from collections.abc import Callable
from typing import Final

from msgspec import json

from pakka.device.owner import OWNER, TOKEN
from pakka.device.store import CallStore, DeviceStore
from pakka.engine.errors import PakkaError
from pakka.service.errors import NotFound, Unavailable, problem
from pakka.service.live.table_service import TableService
from pakka.service.operations import operations_of
from pakka.service.setup import Hosting
from pakka.service.wire import to_json

logger = logging.getLogger(__name__)

OPERATIONS: Final = operations_of("device")


class Device:
    def __init__(self, call_store: CallStore) -> None:
        self._store = DeviceStore(call_store)
        self._service = TableService(self._store, peers=self._store)
        self.running = asyncio.ensure_future(self._run())  # for as long as the worker lives

    def changed_elsewhere(self, table_ids: str) -> None:
        """Another tab has committed to these tables, which come as a JSON list."""
        self._store.on_change(json.decode(table_ids))

    def deleted_elsewhere(self, table_id: str) -> None:
        self._service.cache.forget([table_id])

    async def answer(
        self, name: str, body: str, on_progress: Callable[[float], None]
    ) -> tuple[bool, str]:
        """Gives whether the request was refused, and the JSON of the reply or of the `Problem`."""
        supplied = {
            "service": self._service,
            "person": OWNER,
            "token": TOKEN,
            "on_progress": on_progress,
            "hosting": Hosting(),
        }
        try:
            if (operation := OPERATIONS.get(name)) is None:
                raise NotFound("no_route")
            reply = await operation.run(self._service.budget, operation.arguments(body, supplied))
            return False, to_json(reply).decode()
        except Unavailable as error:
            refusal = PakkaError(error.code)  # a server hides the cause, but here it is the user's
        except PakkaError as error:
            refusal = error
        except Exception:
            logger.exception("%s failed", name)
            refusal = PakkaError("device_failed")
        return True, to_json(problem(refusal)).decode()

    async def _run(self) -> None:
        async with self._service.running():
            await asyncio.Event().wait()
