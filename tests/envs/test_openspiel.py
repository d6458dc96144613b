import copy
import pickle
import subprocess
import sys
from dataclasses import asdict
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import pakka
from pakka.engine.match import position_of
from pakka.engine.registry import GAMES
from pakka.envs.openspiel import MOVES
from tests.twins import twin

every_game = pytest.mark.parametrize(
    "name",
    [
        "pakka_ristiklappi",
        "pakka_ristiklappi(deal=5,forfeit=True)",
        "pakka_rassi(players=2)",
        "pakka_rassi(players=4,duck=True,jokers=0)",
        "pakka_rassi(players=9)",
    ],
)


def states(name, seed):
    """Each state of a random round, the deal included."""
    state, random = pyspiel.load_game(name).new_initial_state(), Random(seed)
    yield state
    while not state.is_terminal():
        state = state.child(random.choice(state.legal_actions()))
        yield state


def known_to(state, player):
    return (
        state.information_state_string(player),
        state.information_state_tensor(player),
        state.observation_string(player),
        state.observation_tensor(player),
        state.legal_actions(player) if state.is_player_node() else None,
    )


@every_game
def test_openspiels_own_random_sim_test_with_serialisation(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=3, serialize=True, verbose=False)


@pytest.mark.parametrize("name", ["pakka_ristiklappi", "pakka_rassi(players=3)"])
def test_openspiels_ismcts_bot_plays_a_round(name):
    game, random = pyspiel.load_game(name), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=1.0, max_simulations=8, random_state=random)
    state = next(state for state in states(name, 1) if not state.is_chance_node())
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert len(pakka.load(state.match.dumps()).results) == 1
    assert sum(state.returns()) == pytest.approx(0)


@every_game
def test_h1_observations_and_information_states_do_not_depend_on_hidden_cards(name):
    compared = 0
    for count, state in enumerate(state for state in states(name, 2) if state.is_player_node()):
        player = count // 3 % state.num_players()
        if count % 3 == 0 and (match := twin(state.match, player, count)):
            position, other = position_of(match), state.get_game().new_initial_state()
            steps = map(MOVES.index, (*position.deck, *position.moves))
            for action in (state.history()[0], *steps):
                other.apply_action(action)
            assert str(other) != str(state)
            assert known_to(other, player) == known_to(state, player)
            compared += 1
    assert compared


@every_game
def test_h1_nobody_sees_a_card_while_the_deck_is_being_drawn(name):
    dealing = [state for state in states(name, 1) if state.is_chance_node()]
    assert known_to(dealing[-1], 0) == known_to(dealing[0], 0)


@every_game
def test_information_states_tell_apart_all_that_a_player_can(name):
    played = [state for seed in (1, 2) for state in states(name, seed) if state.match]
    views = {state.match.view(0) for state in played}
    assert len({state.information_state_string(0) for state in played}) == len(views)
    assert len({tuple(state.information_state_tensor(0)) for state in played}) == len(views)


@every_game
def test_h5_a_resampled_state_has_the_same_information_state_and_a_history_of_its_own(name):
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    for state in list(states(name, 3))[::7]:
        other = state.resample_from_infostate(1, sampler)
        assert known_to(other, 1) == known_to(state, 1)
        assert len(other.history()) == len(state.history())
        assert other.history() != state.history() or not state.history()


@every_game
def test_games_and_states_survive_pickling_and_copying(name):
    game = pyspiel.load_game(name)
    assert str(pickle.loads(pickle.dumps(game))) == str(game)
    for state in list(states(name, 4))[::30]:
        for clone in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state)):
            assert (str(clone), clone.history()) == (str(state), state.history())
            assert clone.legal_actions() == state.legal_actions()


def test_a_public_observer_sees_what_a_spectator_does():
    *_, state, _ = states("pakka_rassi", 1)
    public = pyspiel.IIGObservationType(
        perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    observer = make_observation(state.get_game(), public)
    observer.set_from(state, state.current_player())
    assert observer.string_from(state, 0) == repr(state.match.view(None))
    assert (observer.dict["hand"].sum(), observer.dict["played"].sum()) == (0, 23)


def test_bad_parameters_outcomes_and_moves_are_refused():
    with pytest.raises(ValueError, match="at least 2 jokers"):
        pyspiel.load_game("pakka_rassi(players=9,jokers=0)")
    start, _, one_card, *_, last, _ = states("pakka_rassi", 1)
    for state, action in ((start, 0), (one_card, one_card.history()[-1]), (last, len(MOVES) - 1)):
        before = str(state), state.history()
        with pytest.raises(ValueError, match=r"Chance cannot|No question"):
            state.apply_action(action)
        assert (str(state), state.history()) == before


def test_python_exits_cleanly_after_the_games_are_registered():
    code = "import pakka.envs.openspiel, pyspiel; pyspiel.load_game('pakka_rassi')"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_preset_is_a_parameter_and_an_option_beside_it_wins():
    game = pyspiel.load_game("pakka_rassi(preset=kurkku,players=3,limit=40)")
    wanted = pakka.new_match("rassi", preset="kurkku", players=3, limit=40).view(0).rules
    assert game.rules == wanted
    assert pyspiel.load_game(str(game)).rules == wanted


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_option_at_its_default_wins_over_a_preset_too(game):
    defaults = asdict(game.rules({}))
    alone = [{name: value} for name, value in defaults.items()]
    all_but_one = [{n: v for n, v in defaults.items() if n != name} for name in defaults]
    for preset in game.presets:
        for options in ({}, defaults, *alone, *all_but_one):
            loaded = pyspiel.load_game(f"pakka_{game.name}", {"preset": preset, **options})
            assert loaded.rules == game.rules(options, preset)


@pytest.mark.parametrize("chosen", [{"_defaults": True}, {"_defaults": True, "jokers": 2}, None])
def test_a_preset_is_refused_where_chosen_options_cannot_be_told_from_defaults(chosen):
    whole = pyspiel.load_game("pakka_rassi").get_type().parameter_specification
    with pytest.raises(ValueError, match="Leave out _defaults"):
        pyspiel.load_game("pakka_rassi", (chosen or whole) | {"preset": "kurkku"})


def test_the_whole_specification_is_taken_without_a_preset():
    whole = pyspiel.load_game("pakka_rassi").get_type().parameter_specification
    loaded = pyspiel.load_game("pakka_rassi", whole | {"players": 3})
    assert loaded.rules == GAMES["rassi"].rules({"players": 3})


@pytest.mark.parametrize("method", ["apply_action", "apply_action_with_legality_check", "child"])
@pytest.mark.parametrize("action", [58.5, np.float32(58.5), np.array(58.5)])
def test_an_action_that_is_no_integer_is_refused(method, action):
    state = pyspiel.load_game("pakka_rassi").new_initial_state()
    with pytest.raises(pakka.IllegalMove, match="must be an integer"):
        getattr(state, method)(action)
    assert state.history() == []
