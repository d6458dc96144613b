"""The network as a player inside the kernels."""

from math import exp
from typing import NamedTuple

from pakka.bots.network.encoding import FlatRound
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.layout import UTILITY
from pakka.bots.network.numpy_pass import Floats
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.interface import Kernel
from pakka.lab.training.layers import Buffers, forward
from pakka.lab.training.rng import Rng, beyond_lowest, fraction, lowest


class Player(NamedTuple):
    weights: Floats
    temperature: float  # a move that is this much worse is e times less likely; 0 for the best


@compiled
def choose(
    kernel: Kernel, inputs: Inputs, player: Player, state: FlatRound, rng: Rng, net: Buffers
) -> int:
    """An action for the seat to move. It draws one random number, so twin rollouts stay in step."""
    legal, roll = kernel.legal(state), fraction(rng)
    if beyond_lowest(legal) == 0:
        return lowest(legal)
    moves = forward(inputs, player.weights, state, legal, net)
    weigh_chances(net, moves, player.temperature)
    return drawn(net, moves, roll)


@inlined
def weigh_chances(net: Buffers, moves: int, temperature: float) -> None:
    best = net.outputs[0, UTILITY]
    for line in range(moves):
        best = max(best, net.outputs[line, UTILITY])
    total = 0.0
    for line in range(moves):
        gap = net.outputs[line, UTILITY] - best
        net.chances[line] = exp(max(gap / (temperature + 1e-9), -30))
        total += net.chances[line]
    for line in range(moves):
        net.chances[line] /= total


@inlined
def drawn(net: Buffers, moves: int, roll: float) -> int:
    line = 0
    while line < moves - 1 and roll >= net.chances[line]:
        roll, line = roll - net.chances[line], line + 1
    return int(net.actions[line])
