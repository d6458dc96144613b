"""The network's forward pass in plain Python, for where there is no NumPy, as in a browser."""

import sys
from collections.abc import Sequence
from operator import mul

from pakka.bots.network.layout import BIAS, FEATURES, HEADS, INNER, WIDTH, ActiveRows

if sys.version_info >= (3, 12):
    from math import sumprod
else:

    def sumprod(first: Sequence[float], second: Sequence[float]) -> float:
        return float(sum(map(mul, first, second)))


class PlainPass:
    def __init__(self, weights: Sequence[float]) -> None:
        self._table = [weights[start : start + WIDTH] for start in range(0, len(weights), WIDTH)]

    def __call__(self, rows: ActiveRows) -> list[list[float]]:
        """Both outputs for each action."""
        table, outputs = self._table, []
        shared = _added([table[row] for row in rows.shared])
        for own in rows.by_action:
            hidden = [max(unit, 0.0) for unit in _added([shared, *(table[row] for row in own)])]
            inner = [max(sumprod(table[n], hidden) + table[BIAS][n], 0.0) for n in range(INNER)]
            outputs.append([sumprod(head[:INNER], inner) for head in table[HEADS:FEATURES]])
        return outputs


def _added(rows: list[Sequence[float]]) -> list[float]:
    return list(map(sum, zip(*rows, strict=True)))
