"""Ristiklappi in ranks, for `pakka.envs.batch`. Of the hands, it reads the mover's alone."""

from typing import Final

import numpy as np

from pakka.bots.network.encoding import ONE_OF_EACH, RANKS, TURN, FlatRound, count
from pakka.bots.network.numpy_pass import Floats
from pakka.envs.batch.observation import Observation, starts
from pakka.games.ristiklappi.bots import flat_round as flat
from pakka.games.ristiklappi.bots.history import held, unseen
from pakka.games.ristiklappi.rules.options import TRICKS
from pakka.games.ristiklappi.rules.scoring import ALL_POINTS

MOST_POT: Final = 44  # four aces
MOST_STOCK: Final = 32
WEIGHTS: Final = np.linspace(1, 0, 9, dtype=np.float32)  # by the draws since, which are at most 8
# By act: 1 for passing the opponents' trick, and for leading or matching. The rest say little.
TELLING: Final = np.array(
    [flat.PASSED <= act <= flat.PASSED_LAST or act >= flat.LED_IT for act in range(flat.ACT_KINDS)],
    np.float32,
)

SHAPES: Final = {
    "hand": (5, RANKS),
    "unseen": (5, RANKS),
    "trick": (RANKS,),
    "led": (RANKS,),
    "led_held": (4,),
    "led_unseen": (4,),
    "laid": (4,),
    "winner": (4,),
    "pot": (1,),
    "acts": (3, 2, RANKS),
    "shown": (3, RANKS),
    "tricks": (TRICKS,),
    "points": (2,),
    "taken": (2,),
    "dirty": (2,),
    "hand_sizes": (4,),
    "stock": (1,),
    "late": (1,),
    "rules": (5,),
}
(
    HAND, UNSEEN, TRICK, LED, LED_HELD, LED_UNSEEN, LAID, WINNER, POT, ACTS, SHOWN,
    FINISHED, POINTS, TAKEN, DIRTY, HAND_SIZES, STOCK, LATE, RULES,
) = starts(SHAPES)  # fmt: skip


def write(state: FlatRound, cells: Floats) -> None:
    hand = state[flat.HANDS + state[TURN]]
    hidden = 4 * ONE_OF_EACH - state[flat.SEEN] - hand
    for rank in range(RANKS):
        cells[HAND + count(hand, rank) * RANKS + rank] = 1
        cells[UNSEEN + count(hidden, rank) * RANKS + rank] = 1
    write_trick(state, cells)
    write_others(state, cells)
    for side in range(2):
        team = (state[TURN] + side) & 1
        cells[POINTS + side] = state[flat.POINTS + team] / ALL_POINTS
        cells[TAKEN + side] = state[flat.TAKEN + team] / TRICKS
        cells[DIRTY + side] = state[flat.DIRTY + team]
    for places in range(4):
        cells[HAND_SIZES + places] = state[flat.SIZES + ((state[TURN] + places) & 3)] / TRICKS
    cells[FINISHED + state[flat.TRICK]] = 1
    cells[STOCK], cells[LATE] = state[flat.STOCK] / MOST_STOCK, state[flat.LATE]
    cells[RULES], cells[RULES + 1] = state[flat.REFILL] == 6, state[flat.FORFEIT]
    cells[RULES + 2], cells[RULES + 3] = state[flat.QUEENS], state[flat.BLIND]
    cells[RULES + 4] = state[flat.GRADED]


def write_trick(state: FlatRound, cells: Floats) -> None:
    cells[LAID + state[flat.LAID]] = 1
    if state[flat.LAID] == 0:
        return
    for rank in range(RANKS):
        cells[TRICK + rank] = count(state[flat.TABLE], rank) / 3
    cells[LED_HELD + held(state, state[flat.LED])] = 1
    cells[LED_UNSEEN + unseen(state, state[flat.LED])] = 1
    cells[LED + state[flat.LED]] = 1
    cells[WINNER + ((state[flat.WINNER] - state[TURN]) & 3)] = 1
    cells[POT] = state[flat.POT] / MOST_POT


def write_others(state: FlatRound, cells: Floats) -> None:
    """What each other seat last did about each rank. It counts for less with each draw since."""
    for places in range(1, 4):
        seat, other = (state[TURN] + places) & 3, places - 1
        acts, shown = state[flat.ACTS + seat], state[flat.SHOWN + seat]
        draws, draws_then = state[flat.DRAWS + seat], state[flat.ACT_DRAWS + seat]
        for rank in range(RANKS):
            act, weight = count(acts, rank), WEIGHTS[draws - count(draws_then, rank)]
            cells[ACTS + (2 * other + (act >= flat.LED_IT)) * RANKS + rank] = weight * TELLING[act]
        if shown:
            for rank in range(RANKS):
                cells[SHOWN + other * RANKS + rank] = count(shown, rank)


OBSERVATION: Final = Observation(SHAPES, write)
