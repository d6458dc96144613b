"""In a process of its own, as the collector's settings are global."""

import subprocess
import sys

SCRIPT = """
import asyncio, gc, sys, weakref
from pakka.server import garbage

class Knot:
    def __init__(self):
        self.itself = self

async def ticks(count):
    for _ in range(count):
        await asyncio.sleep(0)

async def main():
    garbage.TICK, full = 0, gc.get_stats()[2]["collections"]
    collecting = asyncio.create_task(garbage.collect_steadily())
    await ticks(3)
    young, knot = weakref.ref(Knot()), Knot()
    old = weakref.ref(knot)
    await ticks(3)
    del knot
    await ticks(3 * garbage.WEIGHED)
    print(young() is None, gc.get_stats()[2]["collections"] > full)
    ballast = [object() for _ in range(2 * sys.getallocatedblocks())]
    await ticks(3 * garbage.WEIGHED)
    print(old() is None)

asyncio.run(main())
"""


def test_young_garbage_goes_at_once_and_old_garbage_when_memory_has_grown():
    said = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, check=True).stdout
    assert said.split() == [b"True", b"False", b"True"]
