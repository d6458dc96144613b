"""A view as a batch shows it. The batch itself is tested in tests/training."""

import subprocess
import sys

import numpy as np
import pytest

import pakka
from pakka.engine import extras
from pakka.engine.errors import PakkaError
from pakka.envs import batch
from tests.positions import random_play, rassi, ristiklappi
from tests.twins import twins
from tests.variants import every_variant


def parts(match):
    view = match.view(match.turn)
    return {name: batch.encode(view)[at] for name, at in batch.observation_parts(view.game).items()}


def places(part):
    return part.nonzero()[0].tolist()


@every_variant
def test_h1_the_observation_does_not_depend_on_hidden_cards(game, options):
    pairs = list(twins(game, seed=5, **options))
    assert pairs
    for match, other, seat in pairs:
        assert np.array_equal(batch.encode(match.view(seat)), batch.encode(other.view(seat)))


@every_variant
def test_a_whole_match_fits_one_layout_from_0_to_1(game, options):
    *_, last = batch.observation_parts(game).values()
    for match in list(random_play(game, 1, **options))[:-1:5]:
        cells = batch.encode(match.view(match.turn))
        assert (cells.shape, cells.min(), cells.max()) == ((last.stop,), 0, 1)


def test_a_ristiklappi_trick_is_seen_from_the_seat_to_move():
    seen = parts(ristiklappi("", "", "", "2D 2H 7S 8C 9H AS", moves="AC 10D AH"))
    assert seen["hand"].reshape(5, 13).argmax(0).tolist() == [2, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 1]
    assert (places(seen["trick"]), places(seen["led"])) == ([8, 12], [12])
    assert (places(seen["led_held"]), places(seen["led_unseen"])) == ([1], [1])
    assert (places(seen["laid"]), places(seen["winner"])) == ([3], [3])
    assert seen["pot"] == pytest.approx([32 / 44])
    # Both opponents played an ace, and the partner passed.
    assert np.argwhere(seen["acts"].reshape(3, 2, 13)).tolist() == [
        [0, 1, 12],
        [1, 0, 12],
        [2, 1, 12],
    ]


def test_a_rassi_trick_is_seen_from_the_seat_to_move():
    seen = parts(rassi("2C KH", "", moves="5C 5D  6C 6D  7C 7D  8C 8D"))
    assert (places(seen["hand"]), places(seen["held"])) == ([0, 13 + 11], [0, 11])
    assert (places(seen["tricks_left"]), places(seen["playing"])) == ([1], [0, 1])
    assert seen["played"][:7] * 14 == pytest.approx([5, 6, 7, 8, 0, 0, 0])


def test_an_action_is_a_rank_or_a_word():
    view = ristiklappi("", "", "", "2D 2H 7S 8C 9H AS", moves="AC 10D AH").view(3)
    actions = places(batch.action_mask(view))
    assert actions == [0, 5, 6, 7, 12, 13]
    assert [batch.move_of(view, np.int64(n)) for n in actions] == [
        "2D",
        "7S",
        "8C",
        "9H",
        "AS",
        "stock",
    ]
    for action in (1, 15, 0.0, None):
        with pytest.raises(pakka.IllegalMove, match="0, 5, 6, 7, 12, 13"):
            batch.move_of(view, action)


@pytest.mark.parametrize("call", [batch.encode, batch.action_mask, lambda v: batch.move_of(v, 13)])
def test_only_the_view_of_the_seat_in_turn_is_taken(call):
    match = pakka.new_match("rassi", seed=1)
    for wrong, code in ((match, "not_a_view"), (match.view(None), "bot_out_of_turn")):
        with pytest.raises(PakkaError) as refusal:
            call(wrong)
        assert refusal.value.code == code


@pytest.mark.parametrize(
    ("make", "module"),
    [(batch.self_play, "numba"), (batch.vector_env, "numba"), (batch.vector_env, "gymnasium")],
)
def test_a_missing_extra_is_named(make, module, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: name != module)
    with pytest.raises(PakkaError, match=f"pip install {module}"):
        make("rassi", 4)


def test_a_trained_policy_plays_without_the_extras():
    code = """import sys, pakka, pakka.envs.batch
for game in ("rassi", "ristiklappi"):
    match = pakka.new_match(game)
    pakka.envs.batch.encode(match.view(match.turn))
assert not {"numba", "gymnasium"} & sys.modules.keys()"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
