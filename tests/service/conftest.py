"""A test that takes `store` or `service` runs on memory, on SQLite and on PostgreSQL."""

from contextlib import aclosing, closing

import pytest

from pakka.server.store.database import Database
from pakka.server.store.opening import open_database
from pakka.server.store.sql_store import SqlStore
from pakka.service.live.table_service import TableService
from tests.service.memory_store import MemoryStore


@pytest.fixture(params=["memory", "sqlite", "postgres"])
async def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore()
        return
    location = str(tmp_path / "pakka.db")
    if request.param == "postgres":
        location = request.getfixturevalue("postgres").new_database()
    with closing(Database(open_database(location))) as database:
        async with aclosing(SqlStore(database)) as sql_store:
            yield sql_store


@pytest.fixture
async def service(store):
    service = TableService(store)
    async with service.running():
        yield service
