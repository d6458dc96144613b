"""Rassi in ranks, for `pakka.envs.batch`. Of the hands, it reads the mover's alone."""

from typing import Final

import numpy as np

from pakka.bots.network.encoding import ACE, RANKS, TURN, FlatRound, count
from pakka.bots.network.numpy_pass import Floats
from pakka.envs.batch.observation import Observation, starts
from pakka.games.rassi.bots import flat_round as flat
from pakka.games.rassi.bots.features import MOST_CARDS, seat_after, still_to_move, unseen

MOST_SEATS: Final = 9
MOST_STOCK: Final = 43
HIGHEST_CARD: Final = 14
# Looking these up is quicker than dividing. A rank has up to seven cards, with the jokers.
SHARES: Final = np.linspace(0, 1, 7 + 1, dtype=np.float32)
HEIGHTS: Final = np.linspace(0, 1, HIGHEST_CARD + 1, dtype=np.float32)

SHAPES: Final = {
    "hand": (MOST_CARDS, RANKS),
    "held": (RANKS,),
    "unseen": (RANKS,),
    "highest": (HIGHEST_CARD + 1,),
    "question": (3,),
    "tricks_left": (MOST_CARDS,),
    "to_move": (MOST_SEATS,),
    "playing": (MOST_SEATS,),
    "swaps": (MOST_SEATS, 3),
    "bounds": (MOST_SEATS, 2),
    "played": (MOST_SEATS, MOST_CARDS),
    "stock": (1,),
    "rules": (4,),
}
(
    HAND, HELD, UNSEEN, HIGHEST, QUESTION, TRICKS_LEFT, TO_MOVE, PLAYING, SWAPS, BOUNDS, PLAYED,
    STOCK, RULES,
) = starts(SHAPES)  # fmt: skip


def write(state: FlatRound, cells: Floats) -> None:
    hand, hidden, lower = state[flat.HANDS + state[TURN]], unseen(state), 0
    for rank in range(RANKS):
        cells[HAND + lower * RANKS + rank] = count(hand, rank) > 0
        cells[HELD + rank] = SHARES[count(hand, rank)]
        cells[UNSEEN + rank] = SHARES[count(hidden, rank)]
        lower = min(lower + count(hand, rank), MOST_CARDS - 1)
    cells[HIGHEST + state[flat.HIGHEST]] = 1
    if state[flat.QUESTION] != flat.ANSWERED:
        cells[QUESTION + state[flat.QUESTION]] = 1
    cells[TRICKS_LEFT + state[flat.HAND] - state[flat.TRICK] - 1] = 1
    cells[TO_MOVE + still_to_move(state)] = 1
    for places in range(state[flat.PLAYERS]):
        write_seat(state, places, cells)
    cells[STOCK] = state[flat.STOCK] / MOST_STOCK
    cells[RULES], cells[RULES + 1] = state[flat.DUCK], state[flat.HAND] == MOST_CARDS
    cells[RULES + 2], cells[RULES + 3] = state[flat.SWAPS], state[flat.LOW_ACE]


def write_seat(state: FlatRound, places: int, cells: Floats) -> None:
    """What is public of the seat that is so many places after the mover."""
    seat = seat_after(state, places)
    cells[PLAYING + places] = 1
    cells[SWAPS + 3 * places] = state[flat.FREED + seat]
    cells[SWAPS + 3 * places + 1] = state[flat.DOUBLINGS + seat] >= flat.DOUBLE
    cells[SWAPS + 3 * places + 2] = state[flat.DOUBLINGS + seat] == flat.REDOUBLE
    cells[BOUNDS + 2 * places] = state[flat.FLOORS + seat] / ACE
    # In the last trick a low ace goes under a two, which leaves a ceiling below every rank.
    cells[BOUNDS + 2 * places + 1] = max(state[flat.CEILINGS + seat], 0) / ACE
    played = state[flat.PLAYED + seat]
    for trick in range(MOST_CARDS):
        cells[PLAYED + MOST_CARDS * places + trick] = HEIGHTS[count(played, trick)]


OBSERVATION: Final = Observation(SHAPES, write)
