"""How good a network is: against another, and in its values."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import count
from random import Random
from typing import Final, NamedTuple, Protocol

import numpy as np

from pakka.bots.network.encoding import ACTION, OVER, TURN
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.model import Model
from pakka.bots.network.numpy_pass import Floats, NumpyPass
from pakka.engine.match import new_match, position_of
from pakka.engine.position import Position
from pakka.engine.registry import find_game
from pakka.engine.shuffle import draws
from pakka.lab.training.compiling import compiled
from pakka.lab.training.interface import Kernel, training_of
from pakka.lab.training.layers import BUFFERS, Buffers
from pakka.lab.training.memory import new_record
from pakka.lab.training.openings import Openings, deal, standard_opening
from pakka.lab.training.policy import Player, choose
from pakka.lab.training.rng import Rng, rng_for
from pakka.lab.training.rollouts import roll_out
from pakka.lab.training.sampling import Integers, copy

ROLLOUTS: Final = 300  # for each move of each position
BLUNDERS: Final = 0.1  # the share of random moves in the matches that positions come from
TAKEN: Final = 0.125  # the share of their decisions that is taken, so as to span many rounds


class Accuracy(NamedTuple):
    """Root mean squares for the two best moves, in the game's points at the usual stake."""

    error: float  # of the gap between their values
    spread: float  # of the true gap, which is the error of calling them equal


class Scratch(Protocol):
    rng: Rng
    dealt: Integers
    state: Integers
    net: Buffers


def _scratch(game_name: str, seed: int, purpose: str) -> Scratch:
    state = np.int64, standard_opening(game_name).states.shape[1]
    scratch: Scratch = new_record(rng=(np.uint64, (1,)), dealt=state, state=state, net=BUFFERS)
    scratch.rng[:] = rng_for(seed, purpose)
    return scratch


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


def accuracy(game_name: str, weights: Floats, positions: int, seed: int) -> list[Accuracy]:
    """By stage, with so many positions of each: the network's values against rollouts."""
    network, rng = training_of(game_name).network, rng_for(seed, "accuracy")
    model = Model(network, NumpyPass(weights), value_errors=())
    squares: list[list[tuple[float, float]]] = [[] for _ in range(network.stages)]
    decisions = _decisions(game_name, model, seed)
    while min(map(len, squares)) < positions:
        position = next(decisions)
        view = position.view(position.turn)
        found, stake = squares[network.stage(view)], network.stake(view)
        if stake and len(found) < positions:
            values = model.values(view)
            moves = {ACTION[move]: move for move in values}.values()
            best, second = nlargest(2, moves, key=values.__getitem__)
            results = roll_out(position, (best, second), weights, ROLLOUTS, rng) / stake
            gaps, expected = results[:, 0] - results[:, 1], (values[best] - values[second]) / stake
            # The rollouts' own noise is known, and is no fault of the values.
            truth, noise = float(gaps.mean()), float(gaps.var(ddof=1)) / ROLLOUTS
            found.append(((truth - expected) ** 2 - noise, truth**2 - noise))
    return [Accuracy(*np.sqrt(np.mean(each, axis=0).clip(0)).tolist()) for each in squares]


def _decisions(game_name: str, model: Model, seed: int) -> Iterator[Position]:
    """Positions with a real choice, from matches by the default rules."""
    random = Random(seed)
    for number in count():
        match = new_match(game_name, seed=draws(seed, f"positions {number}", 1)[0])
        while match.turn is not None:
            view = match.view(match.turn)
            if len({ACTION[move] for move in view.legal_moves}) > 1 and random.random() < TAKEN:
                yield position_of(match)
            utilities = model.utilities(view)
            best = max(utilities, key=utilities.__getitem__)
            blunder = random.random() < BLUNDERS
            match = match.play(random.choice(view.legal_moves) if blunder else best)
