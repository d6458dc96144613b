"""Local processes and a real Dask cluster: the same result, and a clean stop."""

import json
import multiprocessing
import os
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest
from distributed import LocalCluster

from pakka.lab.arena import workers
from tests.commands import PAKKA

pytestmark = pytest.mark.slow


def local_cluster(size):
    return LocalCluster(
        n_workers=size,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # Even without a dashboard, a scheduler would take port 8787 for its HTTP routes.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


@pytest.fixture(scope="module")
def scheduler():
    with local_cluster(2) as cluster:
        yield cluster.scheduler_address


@pytest.mark.parametrize(
    "duel", ["ristiklappi normal random --decks 30", "rassi random easy --matches 9"]
)
def test_b3_one_seed_gives_one_result_wherever_it_runs(arena, scheduler, duel):
    def result(folder, place, seed=3):
        document = json.loads(arena(f"{duel} --seed {seed} --json --save {folder} {place}").out)
        moves = {name: timing["moves"] for name, timing in document.pop("time").items()}
        return document, moves, {file.name: file.read_text() for file in Path(folder).iterdir()}

    alone = result("a", "--workers 1")
    assert result("b", "--workers 2") == alone
    assert result("c", f"--scheduler {scheduler}") == alone
    assert result("d", "--workers 1", seed=4)[0]["mean"] != alone[0]["mean"]


def test_a_fault_on_a_cluster_comes_home_with_its_record(arena, scheduler):
    run = arena(f"rassi easy tests.arena.own_bots:FearsJokers --seed 1 --scheduler {scheduler}")
    assert run.status == 2
    assert "FearsJokers at seat" in run.err
    assert Path("fault-1.json").exists()


def test_a_bot_that_the_cluster_cannot_import_is_named(arena, scheduler):
    run = arena(f"rassi easy mine:First --scheduler {scheduler}")
    assert run.status == 2
    assert "'mine:First' could not be loaded: ModuleNotFoundError" in run.err


@pytest.mark.parametrize(
    "address",
    ["127.0.0.1:{port}", "tls://127.0.0.1:{port}", "foo://127.0.0.1:{port}", "127.0.0.1:x"],
)
def test_a_scheduler_that_does_not_answer_gets_one_line(arena, monkeypatch, address):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        run = arena(f"rassi easy easy --scheduler {address.format(port=deaf.getsockname()[1])}")
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert "No Dask scheduler answers" in run.err


def test_a_scheduler_without_workers_gets_one_line(arena, monkeypatch):
    monkeypatch.setattr(workers, "WORKER_SECONDS", 0.2)
    with local_cluster(0) as cluster:
        run = arena(f"rassi easy easy --scheduler {cluster.scheduler_address}")
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert "has no workers" in run.err


@pytest.mark.usefixtures("arena")
@pytest.mark.parametrize("count", [1, 2])
def test_ctrl_c_stops_even_a_hung_bot_and_gives_the_result_so_far(count):
    flags = f"--decks 1000000 --workers {count} --save records --json"
    with subprocess.Popen(
        [*PAKKA, "arena", "ristiklappi", "mine:Hangs", "easy", *flags.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not Path("hanging").exists() and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        out, err = process.communicate()  # ends only when every worker has let go of the pipes
    done = json.loads(out)["decks"]
    # So few decks may all give one margin, which is warned of.
    said = [line for line in err.splitlines() if not line.startswith("Warning: every trial")]
    assert (process.returncode, said) == (130, [f"Stopped after {done} of 1000000."])


def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_its_parent():
    others = set(multiprocessing.active_children())
    with workers.local(2) as pool:
        answer = pool.executor.submit(abs, -1)
        for process in set(multiprocessing.active_children()) - others:
            os.kill(process.pid, signal.SIGINT)
        assert answer.result() == 1
