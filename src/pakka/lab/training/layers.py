"""The network of `pakka.bots.hard.network`, compiled, with its gradient.

It takes one position at a time. With a sparse first layer that is as fast as batches would be,
and it lets a rollout run from start to end inside one kernel.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pakka.bots.network.encoding import RANKS, Counts, Features, FeatureSet, FlatRound
from pakka.bots.network.layout import BIAS, FEATURES, HEADS, INNER, WIDTH
from pakka.bots.network.numpy_pass import Floats
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.dice import beyond_lowest, lowest

MOST_MOVES: Final = 7  # six ranks and a word
SHARED: Final = MOST_MOVES  # the line for what all the moves have in common
MOST_FEATURES: Final = 63
USED: Final = MOST_FEATURES  # the column that says how many of a line's rows are in use
CACHE_LINE: Final = 64  # bytes
ZERO: Final = np.float32(0)


class Pass(NamedTuple):
    """One run of the network, a line for each move, kept for the way back."""

    actions: NDArray[np.int64]
    rows: NDArray[np.int64]  # of the weights that were added up
    hidden: Floats
    inner: Floats
    outputs: Floats
    chances: Floats  # of being played
    errors: Floats  # the loss's slope at each output, which the caller fills in
    slopes: Floats  # and at the first layer


def aligned(*shape: int) -> Floats:
    """Zeros that start on a cache line, so that no vector load straddles two."""
    size = int(np.prod(shape))
    spare = np.zeros(size + CACHE_LINE, np.float32)
    start = -spare.ctypes.data % CACHE_LINE // spare.itemsize
    return spare[start : start + size].reshape(shape)


def new_pass() -> Pass:
    lines = MOST_MOVES + 1
    return Pass(
        actions=np.zeros(lines, np.int64),
        rows=np.zeros((lines, MOST_FEATURES + 1), np.int64),
        hidden=aligned(lines, WIDTH),
        inner=aligned(lines, INNER),
        outputs=aligned(lines, 2),
        chances=aligned(lines),
        errors=aligned(lines, 2),
        slopes=aligned(lines, WIDTH),
    )


@compiled
def forward(
    feature_set: FeatureSet, weights: Floats, state: FlatRound, legal: Counts, run: Pass
) -> int:
    """Fill in the outputs for each action in `legal`, and count the actions."""
    run.rows[SHARED, USED] = 0
    holdings = candidates = _look_up(feature_set.context(state), FEATURES, run.rows, SHARED)
    for rank in range(RANKS):
        candidates = _look_up(feature_set.holding(state, rank), holdings, run.rows, SHARED)
    moves = 0
    while legal:
        run.actions[moves], run.rows[moves, USED] = lowest(legal), 0
        _look_up(feature_set.candidate(state, lowest(legal)), candidates, run.rows, moves)
        moves, legal = moves + 1, beyond_lowest(legal)
    _layers(weights, run, moves)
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
def _layers(weights: Floats, run: Pass, moves: int) -> None:
    hidden = run.hidden
    for unit in range(WIDTH):
        hidden[SHARED, unit] = 0
    _add_rows(weights, run, SHARED)
    for line in range(moves):
        for unit in range(WIDTH):
            hidden[line, unit] = hidden[SHARED, unit]
        _add_rows(weights, run, line)
        for unit in range(WIDTH):
            hidden[line, unit] = max(hidden[line, unit], ZERO)
        _dense(weights, run, line)


@inlined
def _add_rows(weights: Floats, run: Pass, line: int) -> None:
    """Four at a time while they last, as each pass over the sum waits for the one before."""
    rows, used = run.rows[line], run.rows[line, USED]
    for first in range(0, used - 3, 4):
        a, b = weights[rows[first]], weights[rows[first + 1]]
        c, d = weights[rows[first + 2]], weights[rows[first + 3]]
        for unit in range(WIDTH):
            run.hidden[line, unit] += a[unit] + b[unit] + c[unit] + d[unit]
    for feature in range(used & ~3, used):
        a = weights[rows[feature]]
        for unit in range(WIDTH):
            run.hidden[line, unit] += a[unit]


@inlined
def _dense(weights: Floats, run: Pass, line: int) -> None:
    utility = value = ZERO
    for row in range(INNER):
        total = weights[BIAS, row]
        for unit in range(WIDTH):
            total += weights[row, unit] * run.hidden[line, unit]
        run.inner[line, row] = total = max(total, ZERO)
        utility += total * weights[HEADS, row]
        value += total * weights[HEADS + 1, row]
    run.outputs[line, 0], run.outputs[line, 1] = utility, value


@compiled
def backward(weights: Floats, run: Pass, moves: int, gradient: Floats) -> None:
    """Add to `gradient` what `run.errors` ask of each weight."""
    slopes = run.slopes
    for unit in range(WIDTH):
        slopes[SHARED, unit] = 0
    for line in range(moves):
        _dense_backward(weights, run, line, gradient)
        for unit in range(WIDTH):
            slopes[line, unit] = slopes[line, unit] if run.hidden[line, unit] > 0 else ZERO
        for unit in range(WIDTH):
            slopes[SHARED, unit] += slopes[line, unit]
        _spread(run, line, gradient)
    _spread(run, SHARED, gradient)


@inlined
def _dense_backward(weights: Floats, run: Pass, line: int, gradient: Floats) -> None:
    first, second = run.errors[line, 0], run.errors[line, 1]
    for unit in range(WIDTH):
        run.slopes[line, unit] = 0
    for row in range(INNER):
        if run.inner[line, row] > 0:
            gradient[HEADS, row] += first * run.inner[line, row]
            gradient[HEADS + 1, row] += second * run.inner[line, row]
            slope = first * weights[HEADS, row] + second * weights[HEADS + 1, row]
            gradient[BIAS, row] += slope
            for unit in range(WIDTH):
                gradient[row, unit] += slope * run.hidden[line, unit]
            for unit in range(WIDTH):
                run.slopes[line, unit] += slope * weights[row, unit]


@inlined
def _spread(run: Pass, line: int, gradient: Floats) -> None:
    for feature in range(run.rows[line, USED]):
        row = run.rows[line, feature]
        for unit in range(WIDTH):
            gradient[row, unit] += run.slopes[line, unit]
