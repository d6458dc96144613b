"""Ristiklappi's round, compiled. The ledger keeps what is public; this moves the hidden cards."""

from typing import Final

from pakka.bots.network.encoding import (
    FIRST_WORD,
    KING,
    ONE_OF_EACH,
    RANKS,
    TURN,
    Counts,
    FlatRound,
    count,
    one,
)
from pakka.games.ristiklappi.bots import features
from pakka.games.ristiklappi.bots import flat_round as flat_round
from pakka.games.ristiklappi.bots.flat_round import (
    DECK,
    DIRTY,
    FORFEIT,
    HANDS,
    LAID,
    LAST_LEAD,
    LATE,
    POINTS,
    SEEN,
    SHAME,
    SHOWN,
    SIZES,
    STOCK,
    STREAK,
    TRICK,
    TURNED,
    lay,
    turn_up,
)
from pakka.games.ristiklappi.rules.options import SEATS, TRICKS
from pakka.games.ristiklappi.rules.scoring import ESCAPES_LAPPI, HALF
from pakka.lab.training.compiling import compiled, inline_all, inlined
from pakka.lab.training.dice import lowest
from pakka.lab.training.interface import Hidden, Slot

inline_all(flat_round, features)

# Small stakes beside the game point. Where moves are otherwise about equal, as in a round that is
# decided, they make the bot play as a partner expects (B1).
PER_CARD_POINT: Final = 0.001
PER_SHAME: Final = 0.016
ENDING_DIRTY: Final = 2  # in shame


@inlined
def barred(state: FlatRound) -> Counts:
    """15 for each rank that K6 or K7 bars."""
    bars = 15 * one(KING) if count(state[SEEN], KING) == 3 and not state[LATE] else 0
    worn_out = state[STREAK] >= 3 and state[LAST_LEAD] & 3 == state[TURN]
    if worn_out and state[LAID] == 0 and state[TRICK] < TRICKS - 1:
        bars |= 15 * one(state[LAST_LEAD] >> 2)
    return bars


@compiled
def legal(state: FlatRound) -> Counts:
    seat = state[TURN]
    cards: Counts = state[HANDS + seat] & ~barred(state)
    may_turn = state[SIZES + seat] < TRICKS - state[TRICK] and not state[TURNED]  # K4
    return cards + one(FIRST_WORD) if may_turn else cards


@compiled
def play(state: FlatRound, action: int) -> int:
    hand, stock = HANDS + state[TURN], state[STOCK]
    top, from_stock = state[DECK + stock - 1], action == FIRST_WORD
    rank = lowest(top) if from_stock else action
    if from_stock and top & barred(state):
        turn_up(state, rank)
    else:
        lay(state, rank, from_stock)
        state[hand] -= one(rank)
    if state[STOCK] < stock:
        state[hand] += top
    return rank


@inlined
def game_point(state: FlatRound, team: int) -> int:
    """K11, K12."""
    points = state[POINTS + team]
    forfeited = state[FORFEIT] > 0 and state[DIRTY + 1 - team] > 0 and points >= ESCAPES_LAPPI
    return 1 if state[DIRTY + team] == 0 and (points > HALF or forfeited) else 0


@compiled
def margin(state: FlatRound, seat: int) -> float:
    return float(game_point(state, seat & 1) - game_point(state, 1 - (seat & 1)))


@compiled
def payoff(state: FlatRound, seat: int) -> float:
    return 0.7 * margin(state, seat) + float(state[POINTS + (seat & 1)] - HALF) / 200


@compiled
def outcome(state: FlatRound, seat: int) -> tuple[float, float]:
    team, net = seat & 1, margin(state, seat)
    return net + pride(state, team) - pride(state, 1 - team), net


@inlined
def pride(state: FlatRound, team: int) -> float:
    shame = state[SHAME + team] + ENDING_DIRTY * state[DIRTY + team]
    return float(PER_CARD_POINT * state[POINTS + team] - PER_SHAME * shame)


def hidden(state: FlatRound) -> Hidden:
    slots = [Slot(DECK + card, ONE_OF_EACH) for card in range(state[STOCK])]
    for seat in SEATS:
        if seat != state[TURN]:
            shown = [one(rank) for rank in range(RANKS) if count(state[SHOWN + seat], rank)]
            unshown = [ONE_OF_EACH] * (state[SIZES + seat] - len(shown))
            slots += [Slot(HANDS + seat, ranks) for ranks in shown + unshown]
    return Hidden(4 * ONE_OF_EACH - state[SEEN] - state[HANDS + state[TURN]], slots)
