"""A built-in bot as an earlier release pickled it, as a trainer's checkpoint may hold one."""

import pickle
from pathlib import Path

import pakka


def test_it_plays_as_a_new_one_of_its_level_and_seed():
    old = pickle.loads((Path(__file__).parent / "bot2.pickle").read_bytes())
    match = pakka.new_match("ristiklappi", seed=1)
    view = match.view(match.turn)
    assert old.choose(view) == pakka.bot("normal", seed=1).choose(view)
