"""`hard:FILE`."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import pakka
from pakka.bots.network.model import shipped_model
from tests.positions import random_play


def shipped(game):
    return shipped_model(game).network.weights_file.read_bytes()


@pytest.mark.parametrize("game", ["ristiklappi", "rassi"])
def test_the_shipped_weights_in_a_file_play_just_as_hard_does(arena, game):
    Path("own.npz").write_bytes(shipped(game))
    own, usual = (
        json.loads(arena(f"{game} {bot} easy --decks 10 --seed 1 --workers 1 --json").out)
        for bot in ("hard:own.npz", "hard")
    )
    assert own["mean"] == usual["mean"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.npz", "no such file"),
        ("torn.npz", "not a file of weights"),
        ("mine.py", "not a file of weights"),
        ("other_game.npz", "pakka train rassi"),
        ("older.npz", "pakka train rassi"),
    ],
)
def test_weights_that_do_not_fit_get_one_line_and_are_left_alone(arena, name, cause):
    Path("torn.npz").write_bytes(shipped("rassi")[:5000])
    Path("other_game.npz").write_bytes(shipped("ristiklappi"))
    np.savez("older.npz", weights=np.zeros((1500, 96), np.float16), value_error=1.6)
    before = {file: file.read_bytes() for file in Path().glob("*.npz")}
    run = arena(f"rassi hard:{name} easy")
    assert (run.status, run.err.count("\n"), cause in run.err) == (2, 1, True)
    assert {file: file.read_bytes() for file in Path().glob("*.npz")} == before


def test_the_library_takes_the_name_too_and_refuses_the_other_game(tmp_path):
    (file := tmp_path / "own.npz").write_bytes(shipped("rassi"))
    own = pickle.loads(pickle.dumps(pakka.bot(f"hard:{file}", seed=1)))
    usual = pakka.bot("hard", seed=1)
    views = [match.view(match.turn) for match in random_play("rassi", 1, rounds=1)]
    assert list(map(own.choose, views)) == list(map(usual.choose, views))
    match = pakka.new_match("ristiklappi", seed=1)
    with pytest.raises(ValueError, match="pakka train ristiklappi"):
        own.choose(match.view(match.turn))
