"""Clocks for a `TableService`, which a test sets by hand."""

import asyncio
import time


class SettableClock:
    """It runs as the real one does."""

    perf_counter = staticmethod(time.perf_counter)

    def __init__(self):
        self.wrong_by = 0  # seconds by which the machine's clock has been set forward
        self.skipped = 0  # seconds that have passed without the test waiting for them

    def time(self):
        return time.time() + self.skipped + self.wrong_by

    def monotonic(self):
        return time.monotonic() + self.skipped


class StoppedClock:
    """It stands still until the test changes `now`."""

    now = 1e6

    def time(self):
        return self.now

    monotonic = perf_counter = time

    def run(self, coroutine):
        """In an event loop whose timers go by this clock too."""

        class Loop(asyncio.SelectorEventLoop):
            time = self.time

        with asyncio.Runner(loop_factory=Loop) as runner:
            return runner.run(coroutine)
