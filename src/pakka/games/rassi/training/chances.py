"""The chance to win a Rassi match from given scores, among equals.

If each round hits one player at random, the players may as well be hit by independent Poisson
clocks. The winner is the one whose penalties take longest to reach the limit.
"""

from typing import Final

import numpy as np

from pakka.bots.network.encoding import FlatRound
from pakka.bots.network.numpy_pass import Floats
from pakka.games.rassi.bots.flat_round import PLAYERS, ROOM
from pakka.lab.training.compiling import compiled, inlined

MOST_ROOM: Final = 200
MOMENTS: Final = 24
TYPICAL: Final = 10  # a penalty; suffering it is one unit of loss
WIDEST_SWING: Final = 4.0


def _out_by() -> Floats:
    """By the room left to the limit, the chance of being out by each of a series of moments."""
    penalties = np.zeros(MOST_ROOM)
    cards = np.arange(5, 14)
    for multiplier, share in ((1, 0.8), (2, 0.18), (4, 0.02)):  # roughly, in good play
        penalties[cards * multiplier] += share / len(cards)
    times = 45 * np.linspace(0, 1, MOMENTS + 1) ** 2  # in expected hits
    totals = np.zeros((MOST_ROOM, MOMENTS + 1))
    totals[0] = np.exp(-times)
    for total in range(1, MOST_ROOM):  # Panjer's recursion
        sizes = np.arange(1, total + 1)
        totals[total] = times / total * ((sizes * penalties[sizes]) @ totals[total - sizes])
    still_in = np.vstack([np.zeros(MOMENTS + 1), totals.cumsum(axis=0)])
    return np.array(1 - still_in, np.float32)


OUT_BY: Final = _out_by()


@compiled
def chance(state: FlatRound, seat: int, loser: int, penalty: int) -> float:
    """The chance that `seat` wins the match, once `loser` has been given `penalty`."""
    total = 0.0
    for moment in range(MOMENTS):
        last_out = 1.0
        for player in range(state[PLAYERS]):
            room = max(state[ROOM + player] - (penalty if player == loser else 0), 0)
            before, after = OUT_BY[room, moment], OUT_BY[room, moment + 1]
            last_out *= after - before if player == seat else (before + after) / 2
        total += last_out
    return total


@inlined
def match_gain(state: FlatRound, seat: int, loser: int, penalty: int) -> float:
    """The change in `seat`'s chance, scaled so that every score teaches about as much."""
    now = chance(state, seat, loser, 0)
    stake = now - chance(state, seat, seat, TYPICAL)
    gain = (chance(state, seat, loser, penalty) - now) / max(stake, 1e-4)
    return max(-WIDEST_SWING, min(gain, WIDEST_SWING))
