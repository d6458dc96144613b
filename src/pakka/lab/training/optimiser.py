"""First weights, and Adam."""

from math import sqrt
from typing import Final

import numpy as np

from pakka.bots.network.layout import BIAS, FEATURES, HEADS, INNER, WIDTH
from pakka.bots.network.numpy_pass import Floats
from pakka.lab.training.compiling import compiled
from pakka.lab.training.memory import aligned

WEIGHTS, MEAN, SQUARE = range(3)  # a learner's planes: the weights, and their gradient's moments
MEAN_DECAY: Final = np.float32(0.9)
SQUARE_DECAY: Final = np.float32(0.995)
TINY: Final = np.float32(1e-12)  # keeps the moments of unused weights out of slow denormal numbers
FLOOR: Final = np.float32(1e-3)  # a gradient smaller than this moves a weight less than in full


def new_learner(rows: int, random: np.random.Generator) -> Floats:
    learner = aligned(np.float32, 3, rows, WIDTH)
    weights = learner[WEIGHTS]
    weights[:INNER] = random.normal(0, sqrt(1 / WIDTH), (INNER, WIDTH))
    weights[BIAS, :INNER] = 0.1
    weights[HEADS:FEATURES, :INNER] = random.normal(0, 0.03, (2, INNER))
    weights[FEATURES:] = random.normal(0, 0.03, (rows - FEATURES, WIDTH))
    return learner


@compiled
def adam(learner: Floats, gradients: tuple[Floats, ...], rate: float) -> None:
    """Step down the sum of `gradients`, always added in one order, and clear them."""
    total, step, one = gradients[0], np.float32(rate), np.float32(1)
    for row in range(len(total)):
        for shard in range(1, len(gradients)):
            gradient = gradients[shard]
            for unit in range(WIDTH):
                total[row, unit] += gradient[row, unit]
                gradient[row, unit] = 0
        weights, mean, square = learner[WEIGHTS, row], learner[MEAN, row], learner[SQUARE, row]
        for unit in range(WIDTH):
            slope, total[row, unit] = total[row, unit] + TINY, 0
            mean[unit] += (one - MEAN_DECAY) * (slope - mean[unit])
            square[unit] += (one - SQUARE_DECAY) * (slope * slope - square[unit])
            weights[unit] -= step * mean[unit] / (np.sqrt(square[unit]) + FLOOR)
