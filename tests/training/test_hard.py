"""`hard` and its move values, as the base install has them. tests/bots holds it to B1 and H1."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import pakka
from pakka.bots.network.model import shipped_model
from pakka.bots.network.numpy_pass import NumpyPass
from pakka.bots.network.plain_pass import PlainPass
from pakka.bots.network.weights import read_array
from pakka.coach.review import least_mistake
from pakka.engine.registry import GAMES
from tests.arena.duels import duel, played
from tests.positions import random_play, rassi, ristiklappi
from tests.variants import every_variant


def values_in(view):
    return shipped_model(view.game).values(view)


class ByValue:
    def __init__(self, seed):
        pass

    def choose(self, view):
        values = values_in(view)
        return max(values, key=values.get)


def test_hard_needs_numpy_only_once_it_moves_and_never_numba():
    script = """
import sys, pakka
bot, match = pakka.bot("hard"), pakka.new_match("ristiklappi")
assert "numpy" not in sys.modules
bot.choose(match.view(match.turn))
assert "numpy" in sys.modules and "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_weights_are_under_two_megabytes_in_all():
    assert (
        sum(shipped_model(game).network.weights_file.stat().st_size for game in GAMES) < 2_000_000
    )


@pytest.mark.parametrize("first", ["hard", f"{__name__}:ByValue"], ids=["hard", "values"])
@pytest.mark.parametrize(
    ("game", "options", "decks"), [("ristiklappi", {}, 40), ("rassi", {"players": 2}, 400)]
)
def test_hard_and_its_values_beat_normal(first, game, options, decks):
    margin = played(duel(game, first, "normal", decks, **options)).margin()
    assert margin.mean > margin.ci95


def test_a_rassi_player_near_the_limit_doubles_more_as_there_is_less_to_lose():
    bot, swaps = pakka.bot("hard"), {5: 0, 48: 0}
    for seed in range(200):
        match = pakka.new_match("rassi", players=2, seed=seed).play("keep").play("keep")
        view = match.view(match.turn)
        for score in swaps:
            scores = tuple(score if seat == view.seat else 5 for seat in range(2))
            swaps[score] += bot.choose(replace(view, scores=scores)) == "swap"
    assert swaps[48] > 1.3 * swaps[5] > 0


@every_variant
def test_every_legal_move_has_a_value_and_cards_of_a_rank_share_it(game, options):
    for match in random_play(game, 1, rounds=1, **options):
        if match.turn is not None:
            view = match.view(match.turn)
            values = values_in(view)
            assert tuple(values) == view.legal_moves
            cards = [move for move in values if move in view.hand]
            assert len({(pakka.rank(card), values[card]) for card in cards}) == len(
                {pakka.rank(card) for card in cards}
            )
        assert values_in(match.view(None)) == {}


def test_values_are_in_the_games_own_points():
    doubled = rassi("2C KH", "", moves="keep keep swap keep keep  5C 5D  6C 6D  7C 7D  8C 8D")
    values = values_in(doubled.view(doubled.turn))
    assert -28 <= values["2C"] < -15 < 0 < values["KH"] < 13

    rich = ristiklappi("", "", "", "2D 4H 7S 8C 9H AS", moves="AC 10D AH")
    values = values_in(rich.view(3))
    assert -1 < values["2D"] < 0 < values["AS"] < 1
    assert values["AS"] - values["2D"] > 5 * least_mistake(rich.view(3))


@pytest.mark.parametrize("game", GAMES)
def test_the_weights_read_without_numpy_are_those_that_numpy_reads(game):
    file = shipped_model(game).network.weights_file
    with np.load(file) as saved:
        for name in ("weights", "value_errors"):
            assert list(read_array(file, name)) == saved[name].ravel().tolist()


@every_variant
def test_the_plain_forward_pass_gives_numpys_values(game, options):
    model = shipped_model(game)
    assert isinstance(model.forward, NumpyPass)
    plain = replace(model, forward=PlainPass(read_array(model.network.weights_file, "weights")))
    for match in list(random_play(game, 1, rounds=1, **options))[::3]:
        view = match.view(match.turn)
        assert plain.values(view) == pytest.approx(model.values(view), abs=1e-4)
        assert plain.utilities(view) == pytest.approx(model.utilities(view), abs=1e-4)
