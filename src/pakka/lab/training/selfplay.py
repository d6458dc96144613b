"""Rounds of self-play, and the gradients that they give.

At a decision, every legal move is tried with the same deal and random numbers, and played on until
the round ends or the critic can judge it. The luck of the deal then cancels out of the gaps between
the moves. The network sees none of the hidden cards, so it learns the gaps' mean over them.
"""

from typing import Final, NamedTuple, Protocol

import numpy as np

from pakka.bots.network.encoding import OVER, TURN, FlatRound, one
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.layout import UTILITY, VALUE
from pakka.bots.network.numpy_pass import Floats
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.interface import Critic, Kernel, Recipe
from pakka.lab.training.layers import BUFFERS, MOST_MOVES, Buffers, backward, forward
from pakka.lab.training.memory import new_record
from pakka.lab.training.openings import Openings, deal
from pakka.lab.training.policy import Player, choose, drawn, softmax
from pakka.lab.training.rng import Rng, fraction, lowest, pick, without_lowest
from pakka.lab.training.sampling import Integers, copy

SHARD_ROUNDS: Final = 32
MOST_JUDGED: Final = 16  # states that the critic judges in one round
CLEAR: Final = 0.1  # the best move's lead in utility at which there is little left to learn
TRACE: Final = 0.7  # the λ of the critic's TD(λ)
EVEN_SHARE: Final = 0.2  # of the loss's weight, which goes evenly to all moves, likely or not
VALUE_WEIGHT: Final = 0.5  # of the gaps between values, beside those between utilities
LEVEL_WEIGHT: Final = 0.05  # of the values' common level, which is much noisier than their gaps


class StepPlan(NamedTuple):
    """What all the shards of one step share."""

    openings: Openings
    player: Player
    critic: Floats
    recipe: Recipe


class Shard(Protocol):
    """One shard's own memory."""

    rng: Rng
    gradient: Floats
    critic_gradient: Floats
    state: Integers
    branch: Integers
    judged: Integers  # the states of this round that the critic is to learn from
    net: Buffers  # for the decision under study
    trial: Buffers  # for all else
    targets: Floats


def new_shard(state_size: int, weights: Floats, critic: Floats) -> Shard:
    shard: Shard = new_record(
        rng=(np.uint64, (1,)),
        gradient=(np.float32, weights.shape),
        critic_gradient=(np.float32, critic.shape),
        state=(np.int64, state_size),
        branch=(np.int64, state_size),
        judged=(np.int64, (MOST_JUDGED, state_size)),
        net=BUFFERS,
        trial=BUFFERS,
        targets=(np.float32, (MOST_MOVES, 2)),
    )
    return shard


@compiled
def self_play(
    kernel: Kernel, inputs: Inputs, critic: Critic | None, plan: StepPlan, shard: Shard
) -> None:
    """Play a shard's rounds, and add their gradients to the shard's."""
    state, rng, net = shard.state, shard.rng, shard.net
    for _ in range(SHARD_ROUNDS):
        deal(plan.openings, rng, state, shard.branch)
        judged = 0
        while state[TURN] != OVER:
            legal = kernel.legal(state)
            action = lowest(legal)
            if without_lowest(legal):
                moves = forward(inputs, plan.player.weights, state, legal, net)
                softmax(net, moves, plan.player.temperature)
                blunder = fraction(rng) < plan.recipe.blunders
                action = pick(rng, legal) if blunder else drawn(net, moves, fraction(rng))
                if fraction(rng) < plan.recipe.branching[1 if _is_clear(net, moves) else 0]:
                    _try_each(kernel, inputs, critic, plan, shard, moves)
                    _set_errors(net, shard.targets, moves)
                    backward(plan.player.weights, net, moves, shard.gradient)
            kernel.play(state, action)
            if critic is not None and critic.due(state):
                copy(state, shard.judged[judged])
                judged += 1
        if critic is not None:
            _train_critic(kernel, critic, plan.critic, shard, judged)


@inlined
def _is_clear(net: Buffers, moves: int) -> bool:
    best = second = -1e9
    for line in range(moves):
        utility = net.outputs[line, UTILITY]
        best, second = max(best, utility), max(second, min(best, utility))
    return bool(best - second > CLEAR)


@inlined
def _try_each(
    kernel: Kernel, inputs: Inputs, critic: Critic | None, plan: StepPlan, shard: Shard, moves: int
) -> None:
    seat, rng_state, branch = shard.state[TURN], shard.rng[0], shard.branch
    for line in range(moves):
        shard.rng[0] = rng_state
        copy(shard.state, branch)
        kernel.play(branch, shard.net.actions[line])
        while branch[TURN] != OVER:
            if critic is not None and critic.due(branch):
                utility, value = _estimate(critic, plan.critic, branch, seat, shard.trial)
                break
            kernel.play(branch, choose(kernel, inputs, plan.player, branch, shard.rng, shard.trial))
        else:
            utility, value = kernel.outcome(branch, seat)
        shard.targets[line, UTILITY], shard.targets[line, VALUE] = utility, value


@inlined
def _set_errors(net: Buffers, targets: Floats, moves: int) -> None:
    """Least squares on the gaps between moves.

    Utilities are weighted by each move's chance, which makes this the policy gradient with an
    entropy bonus. Values are weighted evenly, as a review must know the bad moves too.
    """
    utility_level = value_level = 0.0
    for line in range(moves):
        net.chances[line] += EVEN_SHARE * (1 / moves - net.chances[line])
        utility_level += net.chances[line] * (net.outputs[line, UTILITY] - targets[line, UTILITY])
        value_level += (net.outputs[line, VALUE] - targets[line, VALUE]) / moves
    for line in range(moves):
        utility_gap = net.outputs[line, UTILITY] - targets[line, UTILITY] - utility_level
        value_gap = net.outputs[line, VALUE] - targets[line, VALUE] - value_level
        net.errors[line, UTILITY] = net.chances[line] * utility_gap
        net.errors[line, VALUE] = (VALUE_WEIGHT * value_gap + LEVEL_WEIGHT * value_level) / moves


@inlined
def _estimate(
    critic: Critic, weights: Floats, state: FlatRound, seat: int, net: Buffers
) -> tuple[float, float]:
    forward(critic.inputs, weights, state, one(0), net)
    sign = critic.sign(state, seat)
    return sign * net.outputs[0, UTILITY], sign * net.outputs[0, VALUE]


@inlined
def _train_critic(
    kernel: Kernel, critic: Critic, weights: Floats, shard: Shard, judged: int
) -> None:
    """TD(λ), from the end of the round back to its start, as seat 0 sees it."""
    utility, value = kernel.outcome(shard.state, 0)
    for number in range(judged - 1, -1, -1):
        state = shard.judged[number]
        own_utility, own_value = _estimate(critic, weights, state, 0, shard.trial)
        shard.trial.errors[0, UTILITY] = critic.sign(state, 0) * (own_utility - utility)
        shard.trial.errors[0, VALUE] = critic.sign(state, 0) * (own_value - value)
        backward(weights, shard.trial, 1, shard.critic_gradient)
        utility += (1 - TRACE) * (own_utility - utility)
        value += (1 - TRACE) * (own_value - value)
