"""Rassi's round, compiled. The ledger keeps what is public; this moves the hidden cards."""

from typing import Final

from pakka.bots.network.encoding import (
    FIRST_WORD,
    JACK,
    KING,
    ONE_OF_EACH,
    QUEEN,
    SECOND_WORD,
    TURN,
    Counts,
    FlatRound,
    from_rank,
    one,
)
from pakka.games.rassi.bots import features
from pakka.games.rassi.bots import flat_round as flat_round
from pakka.games.rassi.bots.features import seat_on, still_to_move, unseen
from pakka.games.rassi.bots.flat_round import (
    ANSWERED,
    CEILINGS,
    DECK,
    DOUBLINGS,
    DUCK,
    FLOORS,
    FREE,
    FREED,
    HANDS,
    HIGHEST,
    PLAYERS,
    QUESTION,
    STOCK,
    THROWN,
    TRICK,
    WINNER,
    answer,
    lay,
)
from pakka.games.rassi.bots.network import NETWORK
from pakka.games.rassi.rules.options import HAND
from pakka.games.rassi.training.chances import match_gain
from pakka.lab.training.compiling import compiled, inline_all, inlined
from pakka.lab.training.dice import lowest
from pakka.lab.training.interface import Hidden, Slot

inline_all(flat_round, features)

COURTS: Final = one(JACK) + one(QUEEN) + one(KING)
UNIT: Final = NETWORK.unit
# The rest is the round's own margin, which keeps play sound where the match is as good as decided.
MATCH_SHARE: Final = 0.7


@compiled
def legal(state: FlatRound) -> Counts:
    hand: Counts = state[HANDS + state[TURN]]
    if state[QUESTION] != ANSWERED:  # R3
        must_keep = state[QUESTION] == FREE and hand & 15 * COURTS != 0
        return one(FIRST_WORD) + (0 if must_keep else one(SECOND_WORD))
    matching = from_rank(hand, max(state[HIGHEST] - 2, 0))  # R6
    under = hand & 15 * one(lowest(hand))
    return matching | under if matching == 0 or state[DUCK] else matching  # R7


@compiled
def play(state: FlatRound, action: int) -> int:
    seat = state[TURN]
    if action < FIRST_WORD:
        state[HANDS + seat] -= one(action)
        lay(state, action)
        return action
    if action == SECOND_WORD:
        state[THROWN + seat] += state[HANDS + seat]
        state[HANDS + seat] = 0
        for card in range(state[STOCK] - HAND, state[STOCK]):
            state[HANDS + seat] += state[DECK + card]
    answer(state, action == SECOND_WORD)
    return action


@inlined
def penalty(state: FlatRound) -> int:
    """R10."""
    return int(state[HIGHEST] << state[DOUBLINGS + state[WINNER]])


@compiled
def margin(state: FlatRound, seat: int) -> float:
    """The others' mean penalty, less one's own."""
    return penalty(state) * (-1.0 if seat == state[WINNER] else 1 / float(state[PLAYERS] - 1))


@compiled
def payoff(state: FlatRound, seat: int) -> float:
    return margin(state, seat) / 16


@compiled
def outcome(state: FlatRound, seat: int) -> tuple[float, float]:
    gain = match_gain(state, seat, state[WINNER], penalty(state))
    utility = MATCH_SHARE * gain + (1 - MATCH_SHARE) * margin(state, seat) / UNIT
    return utility, -penalty(state) / UNIT if seat == state[WINNER] else 0.0


def hidden(state: FlatRound) -> Hidden:
    asking = state[QUESTION] != ANSWERED
    slots = [Slot(DECK + card, ONE_OF_EACH) for card in range(state[STOCK] if asking else 0)]
    for places in range(1, state[PLAYERS]):
        seat = seat_on(state, places)
        size = HAND - state[TRICK] - (not asking and places > still_to_move(state))
        too_high = from_rank(ONE_OF_EACH, state[CEILINGS + seat] + 1)
        slots += [
            Slot(HANDS + seat, from_rank(ONE_OF_EACH - too_high, state[FLOORS + seat]))
        ] * size
        slots += [Slot(THROWN + seat, ONE_OF_EACH - COURTS)] * (HAND * state[FREED + seat])
    return Hidden(unseen(state), slots)
