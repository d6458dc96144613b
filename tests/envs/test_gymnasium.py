import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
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


def test_a_partner_takes_the_seat_across_the_table():
    opponents, partner = Watched(seed=0), Watched(seed=0)
    episode(env("ristiklappi", opponents, partner, one_round=True), seed=1)
    assert [{view.seat for view in bot.views} for bot in (opponents, partner)] == [{1, 3}, {2}]


class Gambler:
    def __init__(self, seed):
        self.choose = pakka.bot("random", seed=seed).choose


@pytest.mark.parametrize("bot", ["random", pakka.bot("random"), Gambler])
def test_one_seed_gives_one_episode_with_a_name_a_built_in_bot_or_a_class(bot):
    environment, records = env("ristiklappi", bot, bot, one_round=True), []
    for seed in (1, 2, 1):
        episode(environment, seed)
        records.append(environment.match.dumps())
    assert records[0] == records[2] != records[1]


@pytest.mark.parametrize(("name", "game"), [("Rassi", "rassi"), ("Ristiklappi", "ristiklappi")])
def test_gymnasium_makes_it_by_its_id(name, game):
    made = gymnasium.make(f"pakka/{name}-v0", opponents="easy", one_round=True)
    own = env(game, "easy", one_round=True)
    assert np.array_equal(made.reset(seed=1)[0], own.reset(seed=1)[0])
    check_env(made.unwrapped)


def test_both_environments_take_a_games_other_names():
    for environment in (env("kurkku"), pettingzoo.raw_env("kurkku")):
        environment.reset(seed=1)
        assert environment.match.view(0).rules == pakka.new_match("kurkku").view(0).rules


@pytest.mark.parametrize("opponents", ["random", pakka.bot("hard"), Watched(seed=0)])
def test_a_pickle_plays_on_as_the_original_does(opponents):
    original = pickle.loads(pickle.dumps(env("rassi", opponents, limit=10)))
    original.reset(seed=1)
    original.step(original.action_masks().argmax())
    both = original, pickle.loads(pickle.dumps(original))
    for environment in both:
        while not environment.step(environment.action_masks().argmax())[2]:
            pass
    assert both[0].match == both[1].match
    assert np.array_equal(both[0].reset()[0], both[1].reset()[0])


def test_a_step_outside_an_episode_is_refused():
    fresh, finished, cheated = (env("rassi", one_round=True) for _ in range(3))
    episode(finished, seed=1)
    cheated.reset(seed=1)
    cheated.step(NOT_LEGAL)
    for environment in (fresh, finished, cheated):
        with pytest.raises(ResetNeeded):
            environment.step(MOVES.index("keep"))
    assert episode(cheated, seed=1) == episode(finished, seed=1)


def test_pettingzoos_wrapper_also_truncates_after_an_illegal_move():
    shared = pettingzoo.env("rassi")
    shared.reset(seed=1)
    shared.step(NOT_LEGAL)
    assert shared.last()[2:4] == (True, True)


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
        (lambda: env("rassi", partner="easy"), "no_partner"),
        (lambda: env("ristiklappi", partner=5), "unknown_level"),
        (lambda: env("rassi", render_mode="film"), "bad_render_mode"),
        (lambda: encode("a view"), "not_a_view"),
        (lambda: pakka.move_values(pakka.new_match("rassi")), "not_a_view"),
    ],
)
def test_bad_input_is_named(call, code):
    with pytest.raises(PakkaError) as refusal:
        call()
    assert refusal.value.code.startswith(code)


def test_a_class_plays_as_it_is_if_it_needs_no_instance_and_must_otherwise_take_a_seed():
    class Static:
        @staticmethod
        def choose(view):
            return view.legal_moves[0]

    class Unseeded:
        def choose(self, view):
            return view.legal_moves[0]

    assert env("rassi", Static).reset(seed=1)[1]["action_mask"].any()
    with pytest.raises(PakkaError, match="seed="):
        env("rassi", Unseeded)


@pytest.mark.parametrize("action", [1.5, 56.0, np.float32(56.5), "56", None, np.array([56, 57])])
def test_an_action_that_is_no_integer_is_refused_and_the_episode_goes_on(action):
    environment = env("rassi")
    environment.reset(seed=1)
    before = environment.match
    with pytest.raises(pakka.IllegalMove, match="must be an integer"):
        environment.step(action)
    assert environment.match == before
    environment.step(np.array(MOVES.index("keep")))
    assert environment.match != before
