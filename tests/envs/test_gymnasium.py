import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import pakka
from pakka.engine.errors import PakkaError
from pakka.envs import encode, pettingzoo
from pakka.envs.gymnasium import MOVES, env
from tests.arena.own_bots import Watched
from tests.twins import twins
from tests.variants import every_variant

NOT_LEGAL = MOVES.index("X3")  # the default pack has two jokers


def episode(environment, seed):
    """Plays the first legal move each time. Gives the rewards."""
    _, info = environment.reset(seed=seed)
    rewards, done = [], False
    while not done:
        assert info["action_mask"].astype(bool).tolist() == environment.action_masks().tolist()
        _, reward, done, cut, info = environment.step(info["action_mask"].argmax())
        assert not cut
        rewards.append(reward)
    return rewards


@every_variant
@pytest.mark.parametrize("one_round", [False, True])
def test_it_passes_gymnasiums_own_check(game, options, one_round):
    check_env(env(game, one_round=one_round, **options), skip_render_check=True)


@every_variant
def test_encode_gives_the_observation_of_both_environments(game, options):
    solo, shared = env(game, **options), pettingzoo.raw_env(game, **options)
    observation, _ = solo.reset(seed=4)
    shared.match = solo.match
    assert np.array_equal(observation, encode(solo.match.view(0)))
    assert np.array_equal(observation, shared.observe("player_0")["observation"])


@every_variant
def test_h1_neither_the_vector_nor_the_values_depend_on_hidden_cards(game, options):
    pairs = list(twins(game, seed=5, **options))
    assert pairs
    for match, other, seat in pairs:
        assert np.array_equal(encode(match.view(seat)), encode(other.view(seat)))
        assert pakka.move_values(match.view(seat)) == pakka.move_values(other.view(seat))


def test_a_round_pays_the_margin_at_its_end():
    environment = env("rassi", one_round=True)
    for seed in range(8):
        *during, last = episode(environment, seed)
        own, *others = environment.match.scores
        assert (set(during), last) == ({0}, pytest.approx(sum(others) / 3 - own))


def test_a_match_ends_for_the_agent_when_it_is_out_or_has_won():
    environment = env("rassi", "random", limit=10)
    rewards = {episode(environment, seed)[-1]: environment.match for seed in range(30)}
    assert rewards.keys() == {1, -1 / 3}
    assert rewards[1].winners == (0,)
    assert rewards[-1 / 3].scores[0] >= 10


def test_the_opponents_may_be_any_bot_and_never_play_the_agents_seat():
    episode(env("ristiklappi", bot := Watched(seed=0), one_round=True), seed=1)
    assert {view.seat for view in bot.views} == {1, 2, 3}


@pytest.mark.parametrize(
    ("settings", "cost"),
    [
        ({"game": "rassi", "one_round": True}, -13 * 4),
        ({"game": "rassi"}, -1),
        ({"game": "ristiklappi", "one_round": True}, -1),
        ({"game": "ristiklappi", "one_round": True, "graded": True}, -5),
    ],
)
def test_no_loss_costs_more_than_an_illegal_move(settings, cost):
    solo, shared = env(**settings), pettingzoo.env(**settings)
    solo.reset(seed=1)
    assert solo.step(NOT_LEGAL)[1:3] == (cost, True)
    shared.reset(seed=1)
    cheat = shared.agent_selection
    shared.step(NOT_LEGAL)
    while shared.agent_selection != cheat:
        shared.step(None)
    assert shared.last()[1:3] == (cost, True)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: env("rassi", "best"), "unknown_level"),
        (lambda: env("rassi", render_mode="film"), "bad_render_mode"),
        (lambda: encode("a view"), "not_a_view"),
        (lambda: pakka.move_values(pakka.new_match("rassi")), "not_a_view"),
    ],
)
def test_bad_input_is_named(call, code):
    with pytest.raises(PakkaError) as refusal:
        call()
    assert refusal.value.code.startswith(code)
