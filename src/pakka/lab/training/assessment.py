"""How good a network is: against another, and in its values."""

from collections.abc import Iterator
from itertools import count, islice
from math import sqrt
from random import Random
from typing import Final, NamedTuple

import numpy as np

from pakka.bots.network.encoding import ACTION, OVER, TURN
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.layout import VALUE
from pakka.bots.network.model import Model
from pakka.bots.network.numpy_pass import Floats, NumpyPass
from pakka.engine.match import new_match
from pakka.engine.registry import find_game
from pakka.engine.shuffle import draws
from pakka.engine.view import View
from pakka.lab.training.compiling import compiled
from pakka.lab.training.interface import Kernel, training_of
from pakka.lab.training.layers import Buffers, new_buffers
from pakka.lab.training.openings import Openings, deal, standard_opening
from pakka.lab.training.policy import Player, choose
from pakka.lab.training.rng import Rng, rng_for
from pakka.lab.training.sampling import HiddenDeal, Integers, copy, first_deal, redeal

ROLLOUTS: Final = 200  # for each move of each position
BLUNDERS: Final = 0.1  # the share of random moves in the matches that positions come from
TAKEN: Final = 0.125  # the share of their decisions that is taken, so as to span many rounds


class Accuracy(NamedTuple):
    """Root mean squares over pairs of moves, in the game's points."""

    error: float  # of the gap between their values
    spread: float  # of the true gap, which is the error of calling all moves equal


class Scratch(NamedTuple):
    rng: Rng
    dealt: Integers
    state: Integers
    net: Buffers


def _scratch(game_name: str, seed: int, purpose: str) -> Scratch:
    state = standard_opening(game_name).states[0]
    return Scratch(rng_for(seed, purpose), state.copy(), state.copy(), new_buffers())


def margin(game_name: str, first: Floats, second: Floats, decks: int, seed: int) -> float:
    """The first network's margin a round over the second, on duplicate decks."""
    game, training = find_game(game_name), training_of(game_name)
    opening, scratch = standard_opening(game_name), _scratch(game_name, seed, "margin")
    players, sides = (Player(first, 0.0), Player(second, 0.0)), len(game.sides(game.rules({})))
    total = _duel(training.kernel, training.inputs, opening, players, sides, decks, scratch)
    return total / (decks * sides)


@compiled
def _duel(
    kernel: Kernel,
    inputs: Inputs,
    opening: Openings,
    players: tuple[Player, Player],
    sides: int,
    decks: int,
    scratch: Scratch,
) -> float:
    """The sum of the first player's margins. Sides sit alternately round the table."""
    total, state = 0.0, scratch.state
    for _ in range(decks):
        deal(opening, scratch.rng, scratch.dealt, state)
        for side in range(sides):
            copy(scratch.dealt, state)
            while state[TURN] != OVER:
                player = players[0] if state[TURN] % sides == side else players[1]
                kernel.play(state, choose(kernel, inputs, player, state, scratch.rng, scratch.net))
            total += kernel.margin(state, side)
    return total


def accuracy(game_name: str, weights: Floats, positions: int, seed: int) -> Accuracy:
    """The network's values against rollouts, in which it plays every seat on sampled deals."""
    training, scratch = training_of(game_name), _scratch(game_name, seed, "accuracy")
    model = Model(training.network, NumpyPass(weights), value_error=0)
    error = spread = 0.0
    for view in islice(_decisions(game_name, model, seed), positions):
        values = {ACTION[move]: value for move, value in model.values(view).items()}
        known = training.network.known(view)
        guess = first_deal(known, training.hidden(known), scratch.rng)
        results = np.zeros((ROLLOUTS, len(values)), np.float32)
        player, actions = Player(weights, 0.0), np.array(list(values))
        _roll_out(training.kernel, training.inputs, player, guess, actions, scratch, results)
        results = (results - results.mean(axis=1, keepdims=True)) * training.network.unit
        truth = results.mean(axis=0)
        # The rollouts' own noise is known, and is no fault of the values.
        noise = results.var(axis=0, ddof=1).sum() / (len(values) - 1) / ROLLOUTS
        # Over all pairs, the mean square of a difference is twice the variance.
        error += 2 * float(np.var(truth - list(values.values()), ddof=1) - noise)
        spread += 2 * float(np.var(truth, ddof=1) - noise)
    return Accuracy(sqrt(max(error, 0) / positions), sqrt(max(spread, 0) / positions))


def _decisions(game_name: str, model: Model, seed: int) -> Iterator[View]:
    """Views with a real choice, from matches by the default rules."""
    random = Random(seed)
    for number in count():
        match = new_match(game_name, seed=draws(seed, f"positions {number}", 1)[0])
        while match.turn is not None:
            view = match.view(match.turn)
            if len({ACTION[move] for move in view.legal_moves}) > 1 and random.random() < TAKEN:
                yield view
            utilities = model.utilities(view)
            best = max(utilities, key=utilities.__getitem__)
            blunder = random.random() < BLUNDERS
            match = match.play(random.choice(view.legal_moves) if blunder else best)


@compiled
def _roll_out(
    kernel: Kernel,
    inputs: Inputs,
    player: Player,
    guess: HiddenDeal,
    actions: Integers,
    scratch: Scratch,
    results: Floats,
) -> None:
    state = scratch.state
    for rollout in range(len(results)):
        redeal(guess, scratch.rng, scratch.dealt)
        for column in range(len(actions)):
            copy(scratch.dealt, state)
            kernel.play(state, actions[column])
            while state[TURN] != OVER:
                kernel.play(state, choose(kernel, inputs, player, state, scratch.rng, scratch.net))
            results[rollout, column] = kernel.outcome(state, scratch.dealt[TURN])[VALUE]
