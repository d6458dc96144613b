"""Where a duel runs: in this process, on local processes, or on a Dask cluster."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from threading import Thread
from types import ModuleType
from typing import Final, NamedTuple

from pakka.engine.errors import PakkaError, quoted
from pakka.engine.extras import require
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.playing import Batch, play_batch
from pakka.lab.entrants import described

BATCH_SECONDS: Final = 0.3  # long beside the cost of sending a batch, short for a progress bar
MOST_ON_WINDOWS: Final = 61  # processes that Python can wait for at once there
CONNECT_SECONDS: Final = 10
WORKER_SECONDS: Final = 30  # for a cluster that is still starting


class Workers(NamedTuple):
    executor: Executor | None  # None plays in this process, where a debugger can reach a bot
    size: int


def batches(duel: Duel, workers: Workers) -> Iterator[Batch]:
    """The duel's trials in order, so that totals and the first fault never depend on timing."""
    queued: deque[Future[Batch]] = deque()
    room = 3 * workers.size if workers.executor else 1
    sent, size = 0, 1
    while queued or sent < duel.trials:
        try:
            while sent < duel.trials and len(queued) < room:
                count = min(size, max(1, (duel.trials - sent) // room))
                queued.append(_start(duel, range(sent + 1, sent + count + 1), workers.executor))
                sent += count
            batch = queued.popleft().result()
        except PakkaError:
            raise
        except Exception as error:
            raise PakkaError("worker_lost", cause=described(error)) from error
        yield batch
        if batch.fault:
            raise batch.fault
        fitting = int(BATCH_SECONDS * len(batch.trials) / batch.seconds)
        size = max(1, min(2 * size, fitting))


def _start(duel: Duel, trials: range, executor: Executor | None) -> Future[Batch]:
    if executor:
        return executor.submit(play_batch, duel, trials)
    done: Future[Batch] = Future()
    done.set_result(play_batch(duel, trials))
    return done


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def local(count: int) -> Iterator[Workers]:
    if count == 1:
        yield Workers(None, 1)
        return
    if sys.platform == "win32":
        count = min(count, MOST_ON_WINDOWS)
    others = set(multiprocessing.active_children())
    # Spawned, as forking is unsafe beside the progress bar's thread.
    with ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _set_up_worker) as pool:
        try:
            _start_without_sigint(pool, count)
            yield Workers(pool, count)
        except BaseException:
            # Or leaving would wait for every queued batch, and for a bot that hangs.
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
            raise


def _start_without_sigint(pool: Executor, count: int) -> None:
    """Start the processes with Ctrl-C blocked, or it would reach them before they ignore it."""
    if sys.platform != "win32":
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            for _ in range(count):
                pool.submit(int)  # a pool starts a process for each task that finds none idle
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _set_up_worker() -> None:
    """Leave Ctrl-C and the standard output to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    require("cluster")
    distributed = import_module("distributed")  # by name, as it has no annotations

    try:
        asyncio.run(_try_connecting(distributed, address))
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        raise PakkaError("no_scheduler", address=quoted(address), cause=described(error)) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise PakkaError("no_workers", address=quoted(address)) from None
        yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))


async def _try_connecting(distributed: ModuleType, address: str) -> None:
    """Try the address first, as a `Client` that fails on a malformed one hangs when dropped."""
    security = distributed.Security().get_connection_args("client")
    link = await distributed.comm.connect(address, timeout=CONNECT_SECONDS, **security)
    await link.close()
