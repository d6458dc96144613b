"""The network of `pakka.bots.network`, compiled, with its gradient.

It takes one position at a time. With a sparse first layer that is as fast as batches would be,
and it lets a rollout run from start to end inside one kernel.
"""

from typing import Final, Protocol

import numpy as np
from numpy.typing import NDArray

from pakka.bots.network.encoding import RANKS, Counts, FlatRound
from pakka.bots.network.inputs import Features, Inputs
from pakka.bots.network.layout import BIAS, FEATURES, HEADS, INNER, WIDTH
from pakka.bots.network.numpy_pass import Floats
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.memory import layout
from pakka.lab.training.rng import lowest, without_lowest

MOST_MOVES: Final = 7  # six ranks and a word
SHARED: Final = MOST_MOVES  # the line for what all the moves have in common
LINES: Final = SHARED + 1
MOST_FEATURES: Final = 127
USED: Final = MOST_FEATURES  # the column that says how many of a line's rows are in use
ZERO: Final = np.float32(0)


class Buffers(Protocol):
    """One run of the network, a line for each move, kept for the backward pass."""

    actions: NDArray[np.int64]
    rows: NDArray[np.int64]  # of the weights that were added up
    hidden: Floats
    inner: Floats
    outputs: Floats
    chances: Floats  # of being played
    errors: Floats  # the loss's slope at each output, which the caller fills in
    slopes: Floats  # and at the first layer


BUFFERS: Final = layout(
    actions=(np.int64, LINES),
    rows=(np.int64, (LINES, MOST_FEATURES + 1)),
    hidden=(np.float32, (LINES, WIDTH)),
    inner=(np.float32, (LINES, INNER)),
    outputs=(np.float32, (LINES, 2)),
    chances=(np.float32, LINES),
    errors=(np.float32, (LINES, 2)),
    slopes=(np.float32, (LINES, WIDTH)),
)


@compiled
def forward(inputs: Inputs, weights: Floats, state: FlatRound, legal: Counts, net: Buffers) -> int:
    """Fill in the outputs for each action in `legal`, and count the actions."""
    net.rows[SHARED, USED] = 0
    holdings = candidates = _look_up(inputs.context(state), FEATURES, net.rows, SHARED)
    for rank in range(RANKS):
        candidates = _look_up(inputs.holding(state, rank), holdings, net.rows, SHARED)
    moves = 0
    while legal:
        net.actions[moves], net.rows[moves, USED] = lowest(legal), 0
        _look_up(inputs.candidate(state, lowest(legal)), candidates, net.rows, moves)
        moves, legal = moves + 1, without_lowest(legal)
    _layers(weights, net, moves)
    return moves


@inlined
def _look_up(features: Features, first: int, rows: NDArray[np.int64], line: int) -> int:
    used = rows[line, USED]
    for case, cases in features:
        rows[line, used] = first + case
        first, used = first + cases, used + 1
    rows[line, USED] = used
    return first


@compiled
def _layers(weights: Floats, net: Buffers, moves: int) -> None:
    hidden = net.hidden
    for unit in range(WIDTH):
        hidden[SHARED, unit] = 0
    _add_rows(weights, net, SHARED)
    for line in range(moves):
        for unit in range(WIDTH):
            hidden[line, unit] = hidden[SHARED, unit]
        _add_rows(weights, net, line)
        for unit in range(WIDTH):
            hidden[line, unit] = max(hidden[line, unit], ZERO)
        _dense(weights, net, line)


@inlined
def _add_rows(weights: Floats, net: Buffers, line: int) -> None:
    """Four at a time while they last, as each pass over the sum waits for the one before."""
    rows, used = net.rows[line], net.rows[line, USED]
    for first in range(0, used - 3, 4):
        a, b = weights[rows[first]], weights[rows[first + 1]]
        c, d = weights[rows[first + 2]], weights[rows[first + 3]]
        for unit in range(WIDTH):
            net.hidden[line, unit] += a[unit] + b[unit] + c[unit] + d[unit]
    for feature in range(used & ~3, used):
        a = weights[rows[feature]]
        for unit in range(WIDTH):
            net.hidden[line, unit] += a[unit]


@inlined
def _dense(weights: Floats, net: Buffers, line: int) -> None:
    utility = value = ZERO
    for row in range(INNER):
        total = weights[BIAS, row]
        for unit in range(WIDTH):
            total += weights[row, unit] * net.hidden[line, unit]
        net.inner[line, row] = total = max(total, ZERO)
        utility += total * weights[HEADS, row]
        value += total * weights[HEADS + 1, row]
    net.outputs[line, 0], net.outputs[line, 1] = utility, value


@compiled
def backward(weights: Floats, net: Buffers, moves: int, gradient: Floats) -> None:
    """Add to `gradient` the loss's slope at each weight, given `net.errors`."""
    slopes = net.slopes
    for unit in range(WIDTH):
        slopes[SHARED, unit] = 0
    for line in range(moves):
        _dense_backward(weights, net, line, gradient)
        for unit in range(WIDTH):
            slopes[line, unit] = slopes[line, unit] if net.hidden[line, unit] > 0 else ZERO
        for unit in range(WIDTH):
            slopes[SHARED, unit] += slopes[line, unit]
        _rows_backward(net, line, gradient)
    _rows_backward(net, SHARED, gradient)


@inlined
def _dense_backward(weights: Floats, net: Buffers, line: int, gradient: Floats) -> None:
    first, second = net.errors[line, 0], net.errors[line, 1]
    for unit in range(WIDTH):
        net.slopes[line, unit] = 0
    for row in range(INNER):
        if net.inner[line, row] > 0:
            gradient[HEADS, row] += first * net.inner[line, row]
            gradient[HEADS + 1, row] += second * net.inner[line, row]
            slope = first * weights[HEADS, row] + second * weights[HEADS + 1, row]
            gradient[BIAS, row] += slope
            for unit in range(WIDTH):
                gradient[row, unit] += slope * net.hidden[line, unit]
            for unit in range(WIDTH):
                net.slopes[line, unit] += slope * weights[row, unit]


@inlined
def _rows_backward(net: Buffers, line: int, gradient: Floats) -> None:
    for feature in range(net.rows[line, USED]):
        row = net.rows[line, feature]
        for unit in range(WIDTH):
            gradient[row, unit] += net.slopes[line, unit]
