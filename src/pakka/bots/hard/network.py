"""The network that weighs moves, as NumPy runs it in play.

All its weights are rows of one table. Each case of each feature has a row, and the first layer
adds up the rows of the cases that hold. A small dense layer and two outputs follow.
"""

from collections.abc import Sequence
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pakka.bots.hard.encoding import RANKS, Features, Senses, State

Floats: TypeAlias = NDArray[np.float32]

WIDTH: Final = 96  # units in the first layer
INNER: Final = 32  # units in the second, whose weights are the table's first rows
BIAS: Final = INNER  # the row of the second layer's biases
HEADS: Final = BIAS + 1  # the first of a row for each output
FEATURES: Final = HEADS + 2  # the first row that belongs to a feature

# The outputs: what the move does for the match, and what it is worth in this round alone.
UTILITY, VALUE = range(2)


def weigh(weights: Floats, senses: Senses, state: State, actions: Sequence[int]) -> Floats:
    """Both outputs for each of `actions`."""
    shared: list[int] = []
    holdings = _look_up(senses.context(state), FEATURES, shared)
    for rank in range(RANKS):
        candidates = _look_up(senses.holding(state, rank), holdings, shared)
    own: list[int] = []
    for action in actions:
        _look_up(senses.candidate(state, action), candidates, own)
    hidden = weights[own].reshape(len(actions), -1, WIDTH).sum(axis=1) + weights[shared].sum(axis=0)
    inner = np.maximum(hidden, 0) @ weights[:INNER].T + weights[BIAS, :INNER]
    outputs: Floats = np.maximum(inner, 0) @ weights[HEADS:FEATURES, :INNER].T
    return outputs


def table_rows(senses: Senses, state: State) -> int:
    """How many rows of weights `senses` need. Any state of the game will do."""
    features = senses.context(state) + senses.holding(state, 0) + senses.candidate(state, 0)
    return _look_up(features, FEATURES, [])


def _look_up(features: Features, first: int, rows: list[int]) -> int:
    """Append the row of each feature's case, counting from `first`. Gives the next free row."""
    for case, cases in features:
        rows.append(first + case)
        first += cases
    return first
