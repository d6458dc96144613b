"""What the network is told of a Rassi position. Of the hands, it reads the mover's alone."""

from pakka.bots.network.encoding import (
    ACE,
    ACTIONS,
    RANKS,
    SECOND_WORD,
    TURN,
    Counts,
    Feature,
    Features,
    FlatRound,
    count,
    cross,
    flag,
    one,
    upto,
)
from pakka.games.rassi.bots.flat_round import (
    ANSWERED,
    CARDS,
    CEILINGS,
    CHOSEN,
    DOUBLINGS,
    DUCK,
    FLOORS,
    FREED,
    HANDS,
    HIGHEST,
    LAID,
    LEAST,
    LIVES,
    PLAYERS,
    QUESTION,
    SEEN,
    STOCK,
    THROWN,
    TRICK,
    last_height,
)
from pakka.games.rassi.rules.options import HAND


def context(state: FlatRound) -> Features:
    seat, players, when = state[TURN], state[PLAYERS], stage(state)
    lives, doublings = state[LIVES + seat], state[DOUBLINGS + seat]
    floor = doubled = strongest = 0
    ceiling, weakest = ACE, state[LIVES + seat_on(state, 1)]
    for places in range(1, players):
        other = seat_on(state, places)
        floor, ceiling = max(floor, state[FLOORS + other]), min(ceiling, state[CEILINGS + other])
        strongest = max(strongest, state[LIVES + other])
        weakest = min(weakest, state[LIVES + other])
        doubled += state[DOUBLINGS + other]
    return (
        cross(upto(players - 2, 7), flag(state[DUCK])),
        cross(when, upto(players - 2, 4)),
        cross(when, upto(still_to_move(state), 4)),
        cross(upto(state[HIGHEST] - 1, RANKS), upto(still_to_move(state), 2)),
        upto(state[STOCK] // HAND if state[QUESTION] < ANSWERED else 0, 4),
        cross(upto(doublings, 2), upto(doubled, 3)),
        upto(floor, ACE),
        upto(ceiling, ACE),
        distance(lives),
        upto((lives - 1) >> doublings, RANKS),  # the highest last card that this seat survives
        distance(strongest),
        distance(weakest),
        upto((lives - strongest + 43) // 6, 14),
        *opponent(state, 1, True),
        *opponent(state, 2, players > 3),
        *opponent(state, players - 1, players > 2),
    )


def opponent(state: FlatRound, places: int, present: bool) -> tuple[Feature, ...]:
    """One of the seats nearest to the mover. A small table has fewer, which read as zeros."""
    seat, there = seat_on(state, places), 1 if present else 0
    swaps = 1 + 2 * state[DOUBLINGS + seat] + state[FREED + seat]
    return (
        upto(there * state[FLOORS + seat], ACE),
        upto(there * state[CEILINGS + seat], ACE),
        upto(there * state[CHOSEN + seat] - 1, RANKS),
        upto(there * state[LEAST + seat] - 1, RANKS),
        upto(there * swaps, 6),
        upto(there * (state[LIVES + seat] + 6) // 7, 8),
    )


def holding(state: FlatRound, rank: int) -> Features:
    held = upto(count(state[HANDS + state[TURN]], rank), 2)
    return (cross(upto(rank, ACE), cross(held, upto(count(unseen(state), rank), 5))),)


def candidate(state: FlatRound, action: int) -> Features:
    seat, what, trick = state[TURN], upto(action, ACTIONS - 1), upto(state[TRICK], 4)
    hand = state[HANDS + seat]
    kept = hand - one(action) if action < RANKS else 0 if action == SECOND_WORD else hand
    lowest, low, high, highest, above = shape(kept, action)
    role = 0 if state[LAID] == 0 else 1 if action + 2 >= state[HIGHEST] else 2
    last_card = 0 if kept == 0 else last_height(ACE if highest == RANKS else lowest - 1)
    fatal = last_card << state[DOUBLINGS + seat] >= state[LIVES + seat]
    return (
        cross(what, stage(state)),
        cross(what, cross(upto(role, 2), flag(still_to_move(state) == 0))),
        cross(upto(above, 5), cross(trick, flag(role == 0))),
        cross(upto(lowest, RANKS), trick),
        cross(upto(low, RANKS), trick),
        cross(upto(high, RANKS), trick),
        cross(upto(highest, RANKS), trick),
        cross(cross(upto(count(kept, action), 2), flag(fatal)), outranked(state, action)),
    )


def shape(hand: Counts, action: int) -> tuple[int, int, int, int, int]:
    """The two lowest and two highest ranks, from 1 or 0 for none, and the cards above `action`."""
    lowest = low = high = highest = above = 0
    for rank in range(RANKS):
        copies = count(hand, rank)
        if copies:
            low = low if low else rank + 1 if lowest or copies > 1 else 0
            lowest = lowest if lowest else rank + 1
            high, highest = rank + 1 if copies > 1 else highest, rank + 1
            above += copies if rank > action else 0
    return lowest, low, high, highest, above


def outranked(state: FlatRound, action: int) -> Feature:
    """How many of those still to play may match a card, and how many are known to go under it."""
    may = 0
    for places in range(1, still_to_move(state) + 1):
        may += 1 if state[CEILINGS + seat_on(state, places)] >= action else 0
    return cross(upto(may, 3), upto(still_to_move(state) - may, 2))


def stage(state: FlatRound) -> Feature:
    """One of the three questions, or of the five tricks that leave a choice."""
    return upto(state[QUESTION] + state[TRICK], 7)


def still_to_move(state: FlatRound) -> int:
    """Seats after this one, in the trick or for the question."""
    before: int = state[LAID] if state[QUESTION] == ANSWERED else state[TURN]
    players: int = state[PLAYERS]
    return players - 1 - before


def seat_on(state: FlatRound, places: int) -> int:
    seat: int = state[TURN] + places
    return seat if seat < state[PLAYERS] else seat - int(state[PLAYERS])


def unseen(state: FlatRound) -> Counts:
    seat = state[TURN]
    return int(state[CARDS] - state[SEEN] - state[HANDS + seat] - state[THROWN + seat])


def distance(lives: int) -> Feature:
    """Points from the limit: in twos while one card can cover them, then more coarsely."""
    return upto(
        lives // 2 if lives < 14 else 4 + lives // 4 if lives < 56 else 17 + lives // 40, 20
    )
