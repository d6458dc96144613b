"""The compiled network, learning, and `pakka train`."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from pakka.bots.network.encoding import ACTION
from pakka.bots.network.layout import active_rows
from pakka.bots.network.model import shipped_model
from pakka.cli import main
from pakka.engine.registry import GAMES
from pakka.lab.training.assessment import accuracy, margin
from pakka.lab.training.layers import BUFFERS, backward, forward
from pakka.lab.training.memory import new_record
from pakka.lab.training.optimiser import WEIGHTS
from pakka.lab.training.policy import shipped_weights
from pakka.lab.training.saving import save_checkpoint
from pakka.lab.training.trainer import Trainer, new_run
from tests.marks import extended
from tests.training.mirror import counts, mirrors

every_game = pytest.mark.parametrize("game", GAMES)


def weights_in(file):
    with np.load(file) as saved:
        return saved["weights"].astype(np.float32)


@every_game
def test_h1_training_sees_what_play_sees_and_computes_the_same(game):
    """The kernel's state holds every hidden card, and the view none."""
    weights, run = shipped_weights(game), new_record(net=BUFFERS).net
    for mirror in mirrors(game, 15):
        training = mirror.training
        for view in mirror.turns():
            moves = forward(training.inputs, weights, mirror.state, counts(view.legal_moves), run)
            actions = sorted({ACTION[move] for move in view.legal_moves})
            known = training.network.known(view)
            rows = active_rows(training.network.inputs, known, actions)
            played = shipped_model(game).forward(rows)
            assert np.abs(run.outputs[:moves] - played).max() < 1e-4


def test_the_gradient_is_the_slope_of_the_outputs():
    mirror, random = next(mirrors("rassi", 1)), np.random.default_rng(1)
    weights, run = shipped_weights("rassi"), new_record(net=BUFFERS).net
    inputs, legal = mirror.training.inputs, counts(["2C", "9C", "AC"])
    run.errors[:] = random.normal(size=run.errors.shape)

    def loss(weights):
        moves = forward(inputs, weights, mirror.state, legal, run)
        return float((run.outputs * run.errors)[:moves].sum())

    loss(weights)
    gradient = np.zeros_like(weights)
    backward(weights, run, 3, gradient)
    for _ in range(3):
        nudge = random.normal(0, 1e-4, weights.shape).astype(np.float32)
        change = (loss(weights + nudge) - loss(weights - nudge)) / 2
        assert change == pytest.approx((gradient * nudge).sum(), rel=0.05, abs=1e-5)


@pytest.mark.parametrize(("game", "gain"), [extended("ristiklappi", 0.3), ("rassi", 1.5)])
def test_a_little_self_play_beats_the_untrained_network(game, gain, monkeypatch):
    monkeypatch.setattr("pakka.lab.training.trainer.WARM_UP", 1)
    run = new_run(game, seed=1, rounds=4000)
    untrained = run.policy[WEIGHTS].copy()
    with ThreadPoolExecutor(1) as threads:
        trainer = Trainer(run, threads)
        while run.done < run.steps:
            trainer.step()
    assert margin(game, run.policy[WEIGHTS], untrained, decks=300, seed=2) > gain


@pytest.mark.extended
def test_the_published_value_error_holds_on_other_positions():
    measured = accuracy("rassi", shipped_weights("rassi"), positions=15, seed=77)
    error, spread = np.mean(measured, axis=0)
    assert error == pytest.approx(np.mean(shipped_model("rassi").value_errors), rel=0.5)
    assert error < spread / 2


@pytest.fixture
def pakka_train(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, whose kernels are compiled already."""
    monkeypatch.chdir(tmp_path)

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["pakka", "train", *arguments.split(), "--lang=en"])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, "".join(capsys.readouterr())

    return run


@pytest.mark.extended
def test_b3_one_seed_gives_one_network_whatever_the_workers_and_stops(
    pakka_train, tmp_path, monkeypatch
):
    def weights(name):
        return weights_in(tmp_path / name)

    def step_under_ctrl_c(trainer, step=Trainer.step):
        signal.raise_signal(signal.SIGINT)
        step(trainer)

    assert pakka_train("rassi --rounds 700 --workers 1")[0] == 0
    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "step", step_under_ctrl_c)
        status, said = pakka_train("rassi --rounds 700 --workers 3 --out again.npz")
    assert (status, "Stopped at 33%" in said) == (130, True)
    status, said = pakka_train("rassi --rounds 700 --workers 2 --out again.npz")
    assert (status, "Going on from 33%" in said) == (0, True)
    assert pakka_train("rassi --rounds 700 --seed 2 --out other.npz")[0] == 0

    assert np.array_equal(weights("rassi.npz"), weights("again.npz"))
    assert not np.array_equal(weights("rassi.npz"), weights("other.npz"))
    assert not list(tmp_path.glob("*.checkpoint"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rasi", "Did you mean rassi?"),
        ("rassi --rounds 0", "--rounds"),
        ("rassi --out .", "is a folder"),
        ("rassi --out nowhere/weights.npz", "no such file or folder"),
        ("rassi --out torn", "not a checkpoint"),
        ("rassi --out older --rounds 256 --seed 3", "not a checkpoint"),
        ("rassi --out taken --rounds 256 --seed 4", "pakka train rassi --rounds 256 --seed 3"),
    ],
)
def test_bad_input_is_named_in_one_line_and_costs_no_checkpoint(
    pakka_train, tmp_path, arguments, cause
):
    run = new_run("rassi", seed=3, rounds=256)
    save_checkpoint(run, tmp_path / "taken.checkpoint")
    run.policy = run.policy[:, :-1]  # of a network with fewer features
    save_checkpoint(run, tmp_path / "older.checkpoint")
    (tmp_path / "torn.checkpoint").write_bytes((tmp_path / "taken.checkpoint").read_bytes()[:999])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, said = pakka_train(arguments)
    assert (status, said.count("\n")) == (2, 1)
    assert cause in said
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
