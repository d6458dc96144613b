"""Collecting garbage in short pauses, since every table waits while it goes on.

Python collects young objects when births exceed deaths. At busy tables the two are even, so the
young pile up until one collection has to walk nearly all of memory, which takes half a second.
"""

import asyncio
import gc
import sys
from itertools import count
from typing import Final

TICK: Final = 0.25  # seconds between collections of the young
WEIGHED: Final = 20  # ticks between looks at the size of memory
CALM: Final = 1200  # ticks after a full collection in which only a doubling calls for the next
NEVER: Final = 2**30


async def collect_steadily() -> None:
    gc.freeze()  # all that is loaded by now is skipped for good
    gc.set_threshold(20_000, 20, NEVER)
    while True:
        await _collect_young_until_grown()
        gc.collect()


async def _collect_young_until_grown() -> None:
    blocks = sys.getallocatedblocks()
    for tick in count(1):
        await asyncio.sleep(TICK)
        gc.collect(1)
        if tick % WEIGHED == 0 and sys.getallocatedblocks() > blocks * (2 if tick < CALM else 1.2):
            return
