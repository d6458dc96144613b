"""`pakka.envs.batch`. It is here to share the compiled kernels."""

import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import pakka
from pakka.bots.network.encoding import ACTION, TURN
from pakka.bots.network.model import shipped_model
from pakka.engine.errors import PakkaError
from pakka.engine.match import Match
from pakka.engine.position import opening
from pakka.engine.registry import GAMES
from pakka.envs import batch
from pakka.envs.rewards import payoffs
from pakka.lab.training.sampling import ranks_in
from tests.marks import extended
from tests.training.mirror import FLAT_ROUNDS
from tests.variants import random_options

every_game = pytest.mark.parametrize("game", GAMES)


def states_of(rounds):
    return rounds._batch.tables["state"]


def library_round(game, options, state):
    """The library's round with the ranks that were dealt into `state`, before any move."""
    found, flat = GAMES[game], FLAT_ROUNDS[game]
    rules = found.rules(options)
    seats, pack = found.seats(rules), list(found.pack(rules))
    hands = [ranks_in(int(hand)) for hand in state[flat.HANDS : flat.HANDS + seats]]
    stock = [rank for card in state[: flat.DECK - 1 : -1] for rank in ranks_in(int(card))]
    ranks = [rank for lap in zip(*hands, strict=True) for rank in lap] + stock
    deck = [pack.pop([ACTION[card] for card in pack].index(rank)) for rank in ranks]
    return Match(opening(found, rules, seats - 1, (*deck, *pack)), seed=None)


def random_actions(masks, random):
    return (masks * (1 + random.random(masks.shape))).argmax(axis=1)


def played(rounds, seed, steps=60):
    random, history = np.random.default_rng(0), [rounds.reset(seed)]
    for _ in range(steps):
        history.append(rounds.step(random_actions(history[-1].masks, random)))
    return history


def same(first, second):
    pairs = zip(first, second, strict=True)
    return all(np.array_equal(a, b) for pair in pairs for a, b in zip(*pair, strict=True))


@every_game
def test_self_play_and_the_library_agree_at_every_step_under_mixed_options(game):
    choices, random, finished = Random(1), np.random.default_rng(1), 0
    for seed in range(40):
        options = random_options(game, choices)
        rounds = batch.self_play(game, 3, **options)
        step, states = rounds.reset(seed), states_of(rounds)
        matches = [library_round(game, options, state) for state in states]
        for _ in range(70):
            assert 0 <= step.observations.min() <= step.observations.max() <= 1
            actions = random_actions(step.masks, random)
            before, step = step, rounds.step(actions)
            for table, match in enumerate(matches):
                view = match.view(match.turn)
                assert before.seats[table] == view.seat
                assert np.array_equal(before.masks[table], batch.action_mask(view))
                assert np.array_equal(before.observations[table], batch.encode(view))
                matches[table] = after = match.play(batch.move_of(view, actions[table]))
                assert step.done[table] == (after.turn is None)
                if step.done[table]:
                    assert step.rewards[table].tolist() == pytest.approx(payoffs(after))
                    matches[table] = library_round(game, options, states[table])
                    finished += 1
            assert not step.rewards[~step.done].any()
    assert finished >= 120


@pytest.mark.parametrize(
    ("game", "options"), [("rassi", {"players": 3}), extended("ristiklappi", {})]
)
def test_the_agent_meets_the_best_moves_of_hards_network(game, options):
    """Self-play deals the same first round from one seed, which shows the deck."""
    model, random, compared = shipped_model(game), np.random.default_rng(1), 0
    for seed in range(100):
        (twin := batch.self_play(game, 1, **options)).reset(seed)
        match = library_round(game, options, states_of(twin)[0])
        tables = batch.vector_env(game, 1, "hard", **options)
        observations, info = tables.reset(seed=seed)
        agent, tied = states_of(tables._rounds)[0, TURN], False
        while match.turn is not None and not tied:
            view = match.view(match.turn)
            if view.seat == agent:
                assert np.array_equal(observations[0], batch.encode(view))
                actions, compared = random_actions(info["action_mask"], random), compared + 1
                observations, rewards, done, _, info = tables.step(actions)
                match = match.play(batch.move_of(view, actions[0]))
            else:  # the batch settles a tie at random, so the round cannot be followed past one
                ratings = model.utilities(view)
                best = [move for move in ratings if ratings[move] > max(ratings.values()) - 1e-5]
                match, tied = match.play(best[0]), len({ACTION[move] for move in best}) > 1
        if not tied:
            assert (done[0], rewards[0]) == (True, pytest.approx(payoffs(match)[agent]))
    assert compared > 50


def mean_reward(tables, steps):
    random, total, rounds = np.random.default_rng(1), 0, 0
    tables.reset(seed=1)
    for _ in range(steps):
        _, rewards, done, _, _ = tables.step(random_actions(tables.action_masks(), random))
        total, rounds = total + rewards.sum(), rounds + done.sum()
    return total / rounds


@pytest.mark.extended
def test_a_partner_may_differ_from_the_opponents():
    helped, equal, beaten = (
        mean_reward(batch.vector_env("ristiklappi", 256, *bots), 100)
        for bots in (("random", "hard"), ("random",), ("hard", "random"))
    )
    assert helped > 0.2 > abs(equal)
    assert beaten < -0.5


def test_each_round_draws_among_an_options_values():
    history = played(batch.self_play("kurkku", 100, players=np.array([2, 5])), seed=1)
    playing = batch.observation_parts("kurkku")["playing"]
    sizes = Counter(history[0].observations[:, playing].sum(axis=1).tolist())
    paid = Counter(np.count_nonzero(line) for step in history for line in step.rewards[step.done])
    assert sizes.keys() == paid.keys() == {2, 5}
    assert min(sizes.values()) > 30


@every_game
def test_one_seed_gives_one_result_and_a_pickle_plays_on(game):
    rounds = batch.self_play(game, 8)
    first, other, again = (played(rounds, seed) for seed in (1, 2, 1))
    assert same(first, again)
    assert not same(first, other)
    assert same(played(pickle.loads(pickle.dumps(rounds)), None), played(rounds, None))


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda actions: [*actions[:3], 0], "illegal_batch_action"),  # a card, at a question
        (lambda actions: [*actions[:3], -3], "illegal_batch_action"),
        (lambda actions: [*actions[:3], 13 + 2**62], "illegal_batch_action"),
        (lambda actions: actions[:3], "bad_actions"),
        (lambda actions: actions[:, None], "bad_actions"),
        (lambda actions: actions + 0.5, "bad_actions"),
        (lambda actions: None, "bad_actions"),
    ],
)
def test_bad_actions_are_refused_and_change_no_round(spoil, code):
    rounds, untouched = batch.self_play("rassi", 4), batch.self_play("rassi", 4)
    actions = rounds.reset(1).masks.argmax(axis=1)
    untouched.reset(1)
    with pytest.raises(PakkaError) as refusal:
        rounds.step(spoil(actions))
    assert refusal.value.code == code
    assert same([rounds.step(actions)], [untouched.step(actions)])


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: batch.self_play("rassi", 0), "bad_batch_size"),
        (lambda: batch.self_play("rassi", 2.5), "bad_batch_size"),
        (lambda: batch.self_play("rassi", 1, players=[]), "bad_number"),
        (lambda: batch.self_play("kurkku", 1, players=[2, 9]), "too_many_players"),
        (lambda: batch.self_play("rassi", 1).step([13]), "reset_needed"),
        (lambda: batch.self_play("rassi", 1).reset("x"), "bad_seed"),
        (lambda: batch.vector_env("rassi", 1, "normal"), "not_a_batch_bot"),
        (lambda: batch.vector_env("rassi", 1, pakka.bot("hard")), "not_a_batch_bot"),
        (lambda: batch.vector_env("rassi", 1, partner="hard"), "no_partner"),
        (lambda: batch.vector_env("rassi", 1).reset(options={"reset_mask": [1]}), "partial_reset"),
    ],
)
def test_bad_settings_are_named(call, code):
    with pytest.raises(PakkaError) as refusal:
        call()
    assert refusal.value.code == code


def test_the_vector_env_keeps_gymnasiums_contract():
    tables = RecordEpisodeStatistics(batch.vector_env("rassi", 16, "random"))
    assert tables.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    with pytest.raises(ResetNeeded):
        tables.step(np.zeros(16, int))
    observations, info = tables.reset(seed=np.int64(1))
    tables.action_space.seed(1)
    episodes = 0
    for _ in range(30):
        assert observations in tables.observation_space
        actions = tables.action_space.sample(tuple(info["action_mask"]))
        observations, rewards, done, cut, info = tables.step(actions)
        assert np.array_equal(done, rewards != 0)  # every Rassi round pays or costs every seat
        assert not cut.any()
        if done.any():
            assert np.array_equal(info["_final_obs"], done)
            assert info["final_obs"][done.argmax()] in tables.single_observation_space
            assert info["episode"]["r"][done] == pytest.approx(rewards[done])
            episodes += done.sum()
    assert episodes >= 16 * 3


def test_a_random_agent_is_level_with_random_bots_and_loses_to_hard():
    level, beaten = (mean_reward(batch.vector_env("rassi", 512, b), 80) for b in ("random", "hard"))
    assert abs(level) < 1 < -beaten
