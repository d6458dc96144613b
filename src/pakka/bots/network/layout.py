"""The shape of the network, and which of its weights a position uses.

All its weights are rows of one table. Each case of each feature has a row, and the first layer
adds up the rows of the cases that hold. A small dense layer and two outputs follow.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pakka.bots.network.encoding import RANKS, FlatRound
from pakka.bots.network.inputs import Features, Inputs

WIDTH: Final = 96  # units in the first layer
INNER: Final = 32  # units in the second, whose weights are the table's first rows
BIAS: Final = INNER  # the row of the second layer's biases
HEADS: Final = BIAS + 1  # the first of a row for each output
FEATURES: Final = HEADS + 2  # the first row that belongs to a feature

# The outputs: what the move does for the match, and what it is worth in this round alone.
UTILITY, VALUE = range(2)


class ActiveRows(NamedTuple):
    """The rows that the first layer adds up."""

    shared: list[int]  # for every action
    by_action: list[list[int]]


def active_rows(inputs: Inputs, state: FlatRound, actions: Sequence[int]) -> ActiveRows:
    rows = ActiveRows([], [[] for _ in actions])
    holdings = _look_up(inputs.context(state), FEATURES, rows.shared)
    for rank in range(RANKS):
        candidates = _look_up(inputs.holding(state, rank), holdings, rows.shared)
    for action, own in zip(actions, rows.by_action, strict=True):
        _look_up(inputs.candidate(state, action), candidates, own)
    return rows


def table_rows(inputs: Inputs, state: FlatRound) -> int:
    """How many rows of weights `inputs` need. Any state of the game will do."""
    features = inputs.context(state) + inputs.holding(state, 0) + inputs.candidate(state, 0)
    return _look_up(features, FEATURES, [])


def _look_up(features: Features, first: int, rows: list[int]) -> int:
    """Append the row of each feature's case, counting from `first`. Gives the next free row."""
    for case, cases in features:
        rows.append(first + case)
        first += cases
    return first
