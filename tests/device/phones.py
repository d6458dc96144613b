"""A `Device` in this process, asked as the page asks it. Lists stand in for IndexedDB."""

import asyncio
import json
from contextlib import asynccontextmanager

from pakka.device.entry import Device


class Refused(Exception):
    @property
    def code(self):
        return self.args[0]["code"]


class Rows:
    """What client/src/workers/store.ts does. The browser tests run that one."""

    def __init__(self):
        self.by_id, self.log, self.failure = {}, [], None

    async def __call__(self, name, arguments):
        fails = name == "append" and self.failure
        value = None if fails else getattr(self, name)(*json.loads(arguments))
        return json.dumps({"value": value, "failure": fails})

    def append(self, tables, log):
        for table in tables:
            first = next(row["seq"] for row in log if row["table"] == table["id"])
            if first != max((row["seq"] + 1 for row in self.read(table["id"], 0)), default=0):
                return False
        self.by_id |= {row["id"]: row for row in tables}
        self.log += log
        return True

    def delete(self, table, unchanged_since):
        if table not in self.by_id or self.by_id[table]["updated"] > unchanged_since:
            return False
        del self.by_id[table]
        self.log = [row for row in self.log if row["table"] != table]
        return True

    def erase(self):
        self.by_id, self.log = {}, []

    def read(self, table, seq, most=None):
        return [row for row in self.log if row["table"] == table and row["seq"] >= seq][:most]

    def row(self, table):
        return self.by_id.get(table)

    def tables(self):
        return list(self.by_id.values())

    def ids(self):
        return list(self.by_id)

    def find_share(self, share):
        return next((row["id"] for row in self.tables() if row["share"] == share), None)

    def overdue(self, moment, most):
        return [row["id"] for row in self.tables() if row["due"] and row["due"] <= moment][:most]


class Phone:
    def __init__(self):
        self.rows, self.progress = Rows(), []
        self.device = Device(self.rows)

    async def ask(self, name, /, **body):
        refused, text = await self.device.answer(name, json.dumps(body), self.progress.append)
        if refused:
            raise Refused(json.loads(text))
        return json.loads(text)

    async def deal(self, game="rassi", level="normal", **rules):
        plan = {"game": game, "name": "Aino", "rules": rules, "pace": "instant"}
        created = await self.ask("alone", **plan, level=level, partner=level)
        return created["table"]

    async def in_turn(self, table):
        """The latest frame, once it is the owner's turn or the match is over."""
        while True:
            frame = (await self.ask("updates", table_id=table))["frames"][-1]
            if frame["view"]["legal_moves"] or frame["view"]["winners"]:
                return frame
            await asyncio.sleep(0.002)

    async def play(self, table, moves=1000, choice=0):
        """Makes that many moves, or fewer if the match ends. Gives the frame after them."""
        while (legal := (frame := await self.in_turn(table))["view"]["legal_moves"]) and moves:
            await self.ask("move", table_id=table, ply=frame["ply"], move=legal[choice])
            moves -= 1
        return frame

    def matches(self):
        """As a backup has them."""
        logs = {table: self.rows.read(table, 0) for table in self.rows.by_id}
        return [
            {"id": table, "log": [[row["at"], json.loads(row["entry"])] for row in log]}
            for table, log in logs.items()
        ]


@asynccontextmanager
async def switched_on():
    phone = Phone()
    try:
        yield phone
    finally:
        phone.device.running.cancel()
        await asyncio.gather(phone.device.running, return_exceptions=True)
