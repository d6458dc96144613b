"""The network as a player inside the kernels."""

from functools import cache
from math import exp
from typing import NamedTuple

import numpy as np

from pakka.bots.network.encoding import FlatRound
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.layout import UTILITY
from pakka.bots.network.numpy_pass import Floats
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.interface import Kernel, training_of
from pakka.lab.training.layers import Buffers, forward
from pakka.lab.training.memory import aligned
from pakka.lab.training.rng import Rng, fraction, lowest, without_lowest


class Player(NamedTuple):
    weights: Floats
    temperature: float  # a move that is this much worse is e times less likely; 0 for the best


@cache
def shipped_weights(game_name: str) -> Floats:
    """Those of `hard`, as the kernels take them."""
    with np.load(training_of(game_name).network.weights_file) as saved:
        weights: Floats = aligned(np.float32, *saved["weights"].shape)
        weights[:] = saved["weights"]
    return weights


@compiled
def choose(
    kernel: Kernel, inputs: Inputs, player: Player, state: FlatRound, rng: Rng, net: Buffers
) -> int:
    """An action for the seat to move. It always draws one number, to keep rollouts in step."""
    legal, roll = kernel.legal(state), fraction(rng)
    if without_lowest(legal) == 0:
        return lowest(legal)
    moves = forward(inputs, player.weights, state, legal, net)
    softmax(net, moves, player.temperature)
    return drawn(net, moves, roll)


@inlined
def softmax(net: Buffers, moves: int, temperature: float) -> None:
    best = net.outputs[0, UTILITY]
    for line in range(moves):
        best = max(best, net.outputs[line, UTILITY])
    total = 0.0
    for line in range(moves):
        logit = (net.outputs[line, UTILITY] - best) / (temperature + 1e-9)
        net.chances[line] = exp(max(logit, -30))
        total += net.chances[line]
    for line in range(moves):
        net.chances[line] /= total


@inlined
def drawn(net: Buffers, moves: int, roll: float) -> int:
    line = 0
    while line < moves - 1 and roll >= net.chances[line]:
        roll, line = roll - net.chances[line], line + 1
    return int(net.actions[line])
