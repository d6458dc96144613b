"""A `Store` in dictionaries, with no database and no thread."""

import secrets
from collections import defaultdict


class MemoryStore:
    deadline = None

    def __init__(self):
        self.secret = secrets.token_hex(32)
        self._tables, self._logs, self._seated = {}, {}, defaultdict(set)
        self._joined, self._signed_out = {}, set()

    async def append(self, appends):
        if any(log[0].seq != len(self._logs.get(table.id, ())) for table, log, *_ in appends):
            return False
        for table, log, people, erased in appends:
            for beginning, blank in erased.items():
                self._logs[table.id] = [
                    row._replace(entry=blank) if row.entry.startswith(beginning) else row
                    for row in self._logs[table.id]
                ]
            self._tables[table.id] = table
            self._logs.setdefault(table.id, []).extend(log)
            self._seated[table.id] |= people
        return True

    async def read(self, table_id, seq=0, most=None):
        return self._logs.get(table_id, [])[seq:][:most]

    async def row(self, table_id):
        return self._tables.get(table_id)

    async def entry_at(self, table_id, ply):
        return next((row.entry for row in await self.read(table_id) if row.ply == ply), None)

    async def tables_of(self, *people, skip=0, most=None):
        own = (table for table in self._tables.values() if self._seated[table.id] & set(people))
        return sorted(own, key=lambda table: -table.updated)[skip:][:most]

    async def joined_with(self, person):
        return sorted(self._joined.get(person, set()) - {person})

    async def join(self, first, second, sign_out=False):
        if self._signed_out & {first, second}:
            return False
        together = self._joined.get(first, {first}) | self._joined.get(second, {second})
        self._joined |= dict.fromkeys(together, together)
        self._signed_out |= together - {second} if sign_out else set()
        return True

    async def signed_out(self):
        return list(self._signed_out)

    async def series_of(self, table_id):
        code, people, series = self._tables[table_id].code, set(self._seated[table_id]), []
        for _ in self._tables:
            alike = (table.id for table in self._tables.values() if table.code == code)
            series = [each for each in alike if self._seated[each] & people]
            people.update(*(self._seated[each] for each in series))
        return series

    async def find_code(self, code, since):
        newest_first = reversed(self._tables.values())
        return next((t.id for t in newest_first if t.code == code and t.updated >= since), None)

    async def find_share(self, share):
        return next((table.id for table in self._tables.values() if table.share == share), None)

    async def overdue(self, moment, most):
        due = sorted((t.due, t.id) for t in self._tables.values() if t.due is not None)
        return [table_id for when, table_id in due if when <= moment][:most]

    async def delete(self, table_id, unchanged_since):
        if table_id not in self._tables or self._tables[table_id].updated > unchanged_since:
            return False
        del self._tables[table_id], self._logs[table_id], self._seated[table_id]
        return True
