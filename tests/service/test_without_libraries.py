"""The service as a browser's worker has it: with none of the server's libraries, and no threads."""

import subprocess
import sys
from pathlib import Path

SCRIPT = """
import asyncio, pkgutil, sys, threading

sys.modules.update(dict.fromkeys(["fastapi", "starlette", "pydantic", "sqlalchemy", "numpy"]))
threading.Thread.start = lambda thread: sys.exit("A thread was started")

import pakka.service

for module in pkgutil.walk_packages(pakka.service.__path__, "pakka.service."):
    __import__(module.name)

from pakka.service import learning, pads, playing, study, updates
from pakka.service.live.table_service import TableService
from pakka.service.wire import to_json
from tests.service.memory_store import MemoryStore
from tests.service.players import host

async def main():
    service = TableService(MemoryStore())
    async with service.running():
        for game, rules in (("ristiklappi", {"target": 1}), ("rassi", {"limit": 10})):
            aino = await host(service, game, bots=dict.fromkeys((1, 2, 3), "hard"), **rules)
            state = await (await aino.start()).in_turn()
            hint = await study.hint(service, aino.table, aino.person)
            assert hint.move in state.view.legal_moves
            await aino.play_out()
            record = await playing.record(service, aino.table)
            assert (await study.review_match(service, record, 0)).decisions
            assert to_json(await updates.poll(service, aino.table, aino.person, None, ""))
            assert learning.course(game).lessons and learning.book(game, {}, "fi")
            assert pads.score_pad(game, {}, 0, []).still_in
            print(game)

asyncio.run(main())
"""


def test_both_games_are_played_against_hard_hinted_and_reviewed():
    """A bot that fails is only logged, so there must be no log either."""
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", SCRIPT], cwd=root, capture_output=True, text=True)
    assert (run.stderr, run.stdout.split()) == ("", ["ristiklappi", "rassi"])
