import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import pakka
from pakka.envs.pettingzoo import MOVES, env, raw_env
from tests.positions import rassi, ristiklappi
from tests.twins import twin
from tests.variants import every_variant

every_table = pytest.mark.parametrize(
    "settings",
    [
        {"game": "ristiklappi", "target": 2},
        {"game": "ristiklappi", "preset": "traditional", "one_round": True},
        {"game": "rassi", "players": 2},
        {"game": "rassi", "players": 9, "limit": 10},
        {"game": "rassi", "players": 9, "one_round": True},
    ],
    ids=lambda settings: "-".join(map(str, settings.values())),
)


def turns(environment, seed):
    """Random play. Gives each agent in turn with what `last` told it, before it steps."""
    environment.reset(seed=seed)
    random = Random(seed)
    for agent in environment.agent_iter():
        observation, reward, terminated, _, _ = environment.last()
        yield agent, observation, reward, terminated
        legal = observation["action_mask"].nonzero()[0].tolist()
        environment.step(None if terminated else random.choice(legal))


def final_rewards(environment, seed):
    rewards = {agent: reward for agent, _, reward, done in turns(environment, seed) if done}
    return [rewards[agent] for agent in environment.possible_agents]


def observed(match, seat, game, **options):
    """The nonzero parts of the observation of `seat`, each as {place: value}."""
    environment = raw_env(game, **options)
    environment.match = match
    vector = environment.observe(f"player_{seat}")["observation"]
    return {
        name: {int(place): vector[span][place] for place in vector[span].nonzero()[0]}
        for name, span in environment.observation_parts.items()
        if vector[span].any()
    }


def cards(text, value=1, row=0):
    return {row + MOVES.index(card): value for card in text.split()}


@every_table
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # as the episode ends
def test_pettingzoos_own_api_test(settings):
    api_test(env(**settings), num_cycles=150)


@every_table
def test_pettingzoos_own_seed_test(settings):
    seed_test(lambda: env(**settings), num_cycles=30)


@every_variant
def test_the_mask_is_the_legal_moves_and_observations_fit_their_space(game, options):
    environment = env(game, **options)
    for agent, observation, _, _ in turns(environment, 1):
        view = environment.unwrapped.match.view(environment.possible_agents.index(agent))
        assert tuple(MOVES[a] for a in observation["action_mask"].nonzero()[0]) == view.legal_moves
        assert observation["action_mask"].dtype == np.int8
        assert environment.observation_space(agent).contains(observation)


@every_variant
def test_h1_observations_do_not_depend_on_hidden_cards(game, options):
    environment, other = raw_env(game, **options), raw_env(game, **options)
    compared = 0
    for count, _ in enumerate(turns(environment, 2)):
        seat = count % len(environment.possible_agents)
        if count % 11 == 0 and (match := twin(environment.match, seat, count)):
            other.match, agent = match, f"player_{seat}"
            np.testing.assert_equal(environment.observe(agent), other.observe(agent))
            compared += 1
    assert compared


def test_a_ristiklappi_observation_part_by_part():
    moves = "KC KD KH stock:KS QC 9C stock:8C"
    match = ristiklappi("", "", "", "KS AS AH AD AC 10C", moves=moves)
    seen = observed(match, 3, "ristiklappi")
    assert set(seen.pop("received").values()) == {1, 2}
    assert seen == {
        "hand": cards("KS AS AH AD AC 10C"),
        "played": cards("QC 8C")
        | cards("KC", row=52)
        | cards("KD", row=104)
        | cards("KH 9C", row=156),
        "trick": cards("9C 8C"),
        "led": cards("9C"),
        "played_in": cards("KC KD KH QC") | cards("9C 8C", 2),
        "from_stock": cards("8C"),
        "turned_up": cards("KS"),
        "turn": {1: 1},
        "leader": {3: 1},
        "winner": {3: 1},
        "dealer": {0: 1},
        "hand_sizes": {0: 6, 1: 5, 2: 5, 3: 5},
        "tricks": {1: 1},
        "points": {1: 15},
        "dirty": {1: 1},
        "stock": {0: 25},
    }


def test_a_rassi_observation_part_by_part():
    moves = "keep keep keep swap keep 9C JC 5C"
    match = rassi("", "AC AD AH AS", moves=moves)
    seen = observed(match, 1, "rassi", players=2)
    assert seen == {
        "hand": cards(" ".join(match.view(1).hand)),
        "played": cards("JC 5C") | cards("9C", row=55),
        "trick": cards("5C"),
        "highest": cards("5C"),
        "played_in": cards("9C JC") | cards("5C", 2),
        "thrown": cards(" ".join(match.view(1).thrown)),
        "swaps": {1: 1},
        "turn": {1: 1},
        "leader": {0: 1},
        "dealer": {0: 1},
        "playing": {0: 1, 1: 1},
        "multipliers": {0: 2, 1: 1},
        "tricks": {0: 1},
        "stock": {0: 36},
    }


def test_a_player_who_is_out_stays_an_agent_until_their_last_step_and_play_goes_on():
    environment = env("rassi", players=3, limit=10)
    steps = turns(environment, 3)
    agent, observation, reward, _ = next(step for step in steps if step[3])
    scores = observation["observation"][environment.observation_parts["scores"]]
    assert (agent in environment.agents, reward) == (True, -0.5)
    assert scores[0] > 10
    assert environment.observation_space(agent).contains(observation)
    *_, terminated = next(steps)
    assert (agent in environment.agents, terminated) == (False, False)


@every_variant
def test_a_match_pays_its_winners_1_and_the_rewards_sum_to_0(game, options):
    environment = env(game, **options)
    rewards = final_rewards(environment, 1)
    winners = tuple(seat for seat, reward in enumerate(rewards) if reward == 1)
    assert winners == environment.unwrapped.match.winners
    assert sum(rewards) == pytest.approx(0)


def test_one_round_of_rassi_costs_its_loser_the_penalty():
    environment = env("rassi", one_round=True)
    rewards = final_rewards(environment, 1)
    (result,) = environment.unwrapped.match.results
    assert rewards.pop(result.loser) == -result.penalty
    assert rewards == [result.penalty / 3] * 3


def test_one_round_of_ristiklappi_pays_the_game_point_and_ends_without_one_too():
    environment, seen = env("ristiklappi", one_round=True), set()
    for seed in range(12):
        rewards = final_rewards(environment, seed)
        ours, theirs = environment.unwrapped.match.scores[:2]
        assert rewards == [ours - theirs, theirs - ours] * 2
        seen.add(rewards[0])
    assert seen == {-1, 0, 1}


def test_one_seed_fixes_the_first_episode_as_in_the_library_and_the_later_ones_too():
    def first_three():
        environment = raw_env("rassi")
        for seed in (7, None, None):
            environment.reset(seed=seed)
            yield environment.match

    matches = list(first_three())
    assert matches[0] == pakka.new_match("rassi", seed=7)
    assert matches == list(first_three())
    assert len(set(matches)) == 3


@pytest.mark.parametrize("action", [0, -1, len(MOVES), None, MOVES.index("keep") + 0.5, "keep"])
def test_an_illegal_action_raises_when_unwrapped_and_changes_nothing(action):
    environment = raw_env("rassi")
    environment.reset(seed=1)
    with pytest.raises(pakka.IllegalMove):
        environment.step(action)
    assert environment.match == pakka.new_match("rassi", seed=1)


def test_an_illegal_action_loses_when_wrapped():
    environment = env("rassi")
    environment.reset(seed=1)
    agent = environment.agent_selection
    environment.step(0)
    assert environment.rewards[agent] == -1
    assert all(environment.terminations.values())


def test_an_environment_can_be_copied_and_pickled_in_mid_episode():
    environment = raw_env("ristiklappi")
    environment.reset(seed=1)
    environment.step(MOVES.index("stock"))
    for clone in (copy.deepcopy(environment), pickle.loads(pickle.dumps(environment))):
        np.testing.assert_equal(clone.last(), environment.last())


def test_rendering_shows_the_spectators_view(capsys):
    table = repr(pakka.new_match("rassi", seed=1).view(None))
    for mode in ("human", "ansi"):
        environment = env("rassi", render_mode=mode)
        environment.reset(seed=1)
    assert environment.render() == table
    assert capsys.readouterr().out == f"{table}\n"


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("rasi", {}, "Did you mean rassi"),
        ("rassi", {"players": 10}, "from 2 to 9"),
        ("rassi", {"render_mode": "rgb_array"}, "human, ansi or None"),
    ],
)
def test_bad_settings_name_their_cause(game, settings, cause):
    with pytest.raises(ValueError, match=cause):
        env(game, **settings)


@pytest.mark.parametrize(
    ("adapter", "module", "package"),
    [("pettingzoo", "pettingzoo", "pettingzoo"), ("openspiel", "pyspiel", "open_spiel")],
)
def test_a_missing_extra_says_what_to_install(adapter, module, package):
    code = f"import sys; sys.modules[{module!r}] = None; import pakka.envs.{adapter}"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f"install {package}" in run.stderr.splitlines()[-1]
