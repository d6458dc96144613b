"""Rounds of self-play, and the gradients that they give.

At a decision, every legal move is tried on the same deal with the same dice, and played on until
the round ends or the critic can judge it. The luck of the deal then cancels out of the gaps between
the moves. The network sees none of the hidden cards, so it learns the gaps' mean over them.
"""

from typing import Final, NamedTuple

import numpy as np

from pakka.bots.network.encoding import OVER, TURN, FeatureSet, FlatRound, one
from pakka.bots.network.layout import UTILITY, VALUE
from pakka.bots.network.numpy_pass import Floats
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.dice import Dice, beyond_lowest, fraction, lowest, pick
from pakka.lab.training.interface import Critic, Kernel
from pakka.lab.training.layers import MOST_MOVES, Pass, aligned, backward, forward, new_pass
from pakka.lab.training.openings import Openings, deal
from pakka.lab.training.policy import Player, choose, drawn, weigh_chances
from pakka.lab.training.sampling import Integers, copy

MOST_VERDICTS: Final = 16  # in one round
TRACE: Final = 0.7  # the λ of the critic's TD(λ)
CURIOSITY: Final = 0.2  # the share of attention that goes evenly to all moves, likely or not
VALUE_WEIGHT: Final = 0.5  # of the gaps between values, beside those between utilities
LEVEL_WEIGHT: Final = 0.05  # of the values' common level, which is much noisier than their gaps


class Lesson(NamedTuple):
    """What all the shards of one step share."""

    openings: Openings
    player: Player
    critic: Floats
    rounds: int
    branching: float
    blunders: float


class Desk(NamedTuple):
    """One shard's own memory."""

    dice: Dice
    gradient: Floats
    critic_gradient: Floats
    state: Integers
    branch: Integers
    judged: Integers  # the states of this round that the critic is to learn from
    run: Pass  # for the decision under study
    trial: Pass  # for all else
    targets: Floats


def new_desk(state_size: int, weights: Floats, critic: Floats) -> Desk:
    return Desk(
        dice=np.zeros(1, np.uint64),
        gradient=aligned(*weights.shape),
        critic_gradient=aligned(*critic.shape),
        state=np.zeros(state_size, np.int64),
        branch=np.zeros(state_size, np.int64),
        judged=np.zeros((MOST_VERDICTS, state_size), np.int64),
        run=new_pass(),
        trial=new_pass(),
        targets=aligned(MOST_MOVES, 2),
    )


@compiled
def practise(
    kernel: Kernel, feature_set: FeatureSet, critic: Critic | None, lesson: Lesson, desk: Desk
) -> None:
    """Play the lesson's rounds, and add their gradients to the desk's."""
    state, dice, run = desk.state, desk.dice, desk.run
    for _ in range(lesson.rounds):
        deal(lesson.openings, dice, state, desk.branch)
        verdicts = 0
        while state[TURN] != OVER:
            legal = kernel.legal(state)
            action = lowest(legal)
            if beyond_lowest(legal):
                moves = forward(feature_set, lesson.player.weights, state, legal, run)
                weigh_chances(run, moves, lesson.player.temperature)
                blunder = fraction(dice) < lesson.blunders
                action = pick(dice, legal) if blunder else drawn(run, moves, fraction(dice))
                if fraction(dice) < lesson.branching:
                    _try_each(kernel, feature_set, critic, lesson, desk, moves)
                    _set_errors(run, desk.targets, moves)
                    backward(lesson.player.weights, run, moves, desk.gradient)
            kernel.play(state, action)
            if critic is not None and critic.due(state):
                copy(state, desk.judged[verdicts])
                verdicts += 1
        if critic is not None:
            _teach_critic(kernel, critic, lesson.critic, desk, verdicts)


@inlined
def _try_each(
    kernel: Kernel,
    feature_set: FeatureSet,
    critic: Critic | None,
    lesson: Lesson,
    desk: Desk,
    moves: int,
) -> None:
    seat, rolls, branch = desk.state[TURN], desk.dice[0], desk.branch
    for line in range(moves):
        desk.dice[0] = rolls
        copy(desk.state, branch)
        kernel.play(branch, desk.run.actions[line])
        while branch[TURN] != OVER:
            if critic is not None and critic.due(branch):
                utility, value = _verdict(critic, lesson.critic, branch, seat, desk.trial)
                break
            kernel.play(
                branch, choose(kernel, feature_set, lesson.player, branch, desk.dice, desk.trial)
            )
        else:
            utility, value = kernel.outcome(branch, seat)
        desk.targets[line, UTILITY], desk.targets[line, VALUE] = utility, value


@inlined
def _set_errors(run: Pass, targets: Floats, moves: int) -> None:
    """Least squares on the gaps between moves.

    Utilities are weighted by each move's chance, which makes this the policy gradient with an
    entropy bonus. Values are weighted evenly, as a review must know the bad moves too.
    """
    utility_level = value_level = 0.0
    for line in range(moves):
        run.chances[line] += CURIOSITY * (1 / moves - run.chances[line])
        utility_level += run.chances[line] * (run.outputs[line, UTILITY] - targets[line, UTILITY])
        value_level += (run.outputs[line, VALUE] - targets[line, VALUE]) / moves
    for line in range(moves):
        utility_gap = run.outputs[line, UTILITY] - targets[line, UTILITY] - utility_level
        value_gap = run.outputs[line, VALUE] - targets[line, VALUE] - value_level
        run.errors[line, UTILITY] = run.chances[line] * utility_gap
        run.errors[line, VALUE] = (VALUE_WEIGHT * value_gap + LEVEL_WEIGHT * value_level) / moves


@inlined
def _verdict(
    critic: Critic, weights: Floats, state: FlatRound, seat: int, run: Pass
) -> tuple[float, float]:
    forward(critic.feature_set, weights, state, one(0), run)
    sign = critic.sign(state, seat)
    return sign * run.outputs[0, UTILITY], sign * run.outputs[0, VALUE]


@inlined
def _teach_critic(
    kernel: Kernel, critic: Critic, weights: Floats, desk: Desk, verdicts: int
) -> None:
    """TD(λ), from the end of the round back to its start, as seat 0 sees it."""
    utility, value = kernel.outcome(desk.state, 0)
    for verdict in range(verdicts - 1, -1, -1):
        state = desk.judged[verdict]
        said_utility, said_value = _verdict(critic, weights, state, 0, desk.trial)
        desk.trial.errors[0, UTILITY] = critic.sign(state, 0) * (said_utility - utility)
        desk.trial.errors[0, VALUE] = critic.sign(state, 0) * (said_value - value)
        backward(weights, desk.trial, 1, desk.critic_gradient)
        utility += (1 - TRACE) * (said_utility - utility)
        value += (1 - TRACE) * (said_value - value)
