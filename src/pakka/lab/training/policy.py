"""The network as a player inside the kernels."""

from math import exp
from typing import NamedTuple

from pakka.bots.network.encoding import FeatureSet, FlatRound
from pakka.bots.network.layout import UTILITY
from pakka.bots.network.numpy_pass import Floats
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.dice import Dice, beyond_lowest, fraction, lowest
from pakka.lab.training.interface import Kernel
from pakka.lab.training.layers import Pass, forward


class Player(NamedTuple):
    weights: Floats
    temperature: float  # a move that is this much worse is e times less likely; 0 for the best


@compiled
def choose(
    kernel: Kernel, feature_set: FeatureSet, player: Player, state: FlatRound, dice: Dice, run: Pass
) -> int:
    """An action for the seat to move. The dice roll once, so that twin rollouts stay in step."""
    legal, roll = kernel.legal(state), fraction(dice)
    if beyond_lowest(legal) == 0:
        return lowest(legal)
    moves = forward(feature_set, player.weights, state, legal, run)
    weigh_chances(run, moves, player.temperature)
    return drawn(run, moves, roll)


@inlined
def weigh_chances(run: Pass, moves: int, temperature: float) -> None:
    best = run.outputs[0, UTILITY]
    for line in range(moves):
        best = max(best, run.outputs[line, UTILITY])
    total = 0.0
    for line in range(moves):
        run.chances[line] = exp(
            max((run.outputs[line, UTILITY] - best) / (temperature + 1e-9), -30)
        )
        total += run.chances[line]
    for line in range(moves):
        run.chances[line] /= total


@inlined
def drawn(run: Pass, moves: int, roll: float) -> int:
    line = 0
    while line < moves - 1 and roll >= run.chances[line]:
        roll, line = roll - run.chances[line], line + 1
    return int(run.actions[line])
