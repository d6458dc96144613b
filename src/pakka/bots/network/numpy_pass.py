"""The network's forward pass in NumPy. `plain_pass` is the same, for where there is no NumPy."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pakka.bots.network.layout import BIAS, FEATURES, HEADS, INNER, WIDTH, ActiveRows

Floats: TypeAlias = NDArray[np.float32]


class NumpyPass:
    def __init__(self, weights: Sequence[float] | Floats) -> None:
        # As precise as plain Python, so that a server and a device choose the same moves.
        self._table = np.asarray(weights, np.float64).reshape(-1, WIDTH)

    def __call__(self, rows: ActiveRows) -> list[list[float]]:
        """Both outputs for each action."""
        table = self._table
        hidden = table[np.array(rows.by_action)].sum(axis=1) + table[rows.shared].sum(axis=0)
        inner = np.maximum(hidden, 0) @ table[:INNER].T + table[BIAS, :INNER]
        return list((np.maximum(inner, 0) @ table[HEADS:FEATURES, :INNER].T).tolist())
