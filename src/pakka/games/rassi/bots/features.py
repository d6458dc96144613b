"""What the network is told of a Rassi position. Of the hands, it reads the mover's alone."""

from pakka.bots.network import encoding
from pakka.bots.network.encoding import ACE, RANKS, TURN, Counts, FlatRound, count, from_rank, one
from pakka.bots.network.inputs import Feature, Features, clamp, cross, flag
from pakka.games.rassi.bots import flat_round as flat

MOST_CARDS = 7  # in a hand


def context(state: FlatRound) -> Features:
    seat, players, when = state[TURN], state[flat.PLAYERS], stage(state)
    room, doublings = state[flat.ROOM + seat], state[flat.DOUBLINGS + seat]
    floor = doubled = strongest = comebacks = 0
    ceiling, weakest = ACE, state[flat.ROOM + seat_after(state, 1)]
    for places in range(1, players):
        other = seat_after(state, places)
        floor = max(floor, state[flat.FLOORS + other])
        ceiling = min(ceiling, state[flat.CEILINGS + other])
        strongest = max(strongest, state[flat.ROOM + other])
        weakest = min(weakest, state[flat.ROOM + other])
        doubled += state[flat.DOUBLINGS + other]
        comebacks += state[flat.MAY_COME_BACK + other]
    may_come_back = flag(state[flat.MAY_COME_BACK + seat])
    return (
        cross(
            cross(flag(state[flat.SWAPS]), flag(state[flat.LOW_ACE])),
            clamp(state[flat.HAND] - 6, 1),
        ),
        cross(when, flag(state[flat.LOW_ACE])),
        cross(may_come_back, clamp(comebacks, 2)),
        cross(clamp(players - 2, 7), flag(state[flat.DUCK])),
        cross(when, clamp(players - 2, 4)),
        cross(when, clamp(still_to_move(state), 4)),
        cross(clamp(state[flat.HIGHEST] - 1, RANKS), clamp(still_to_move(state), 2)),
        clamp(
            state[flat.STOCK] // state[flat.HAND] if state[flat.QUESTION] < flat.ANSWERED else 0, 4
        ),
        cross(clamp(doublings, 2), clamp(doubled, 3)),
        clamp(floor, ACE),
        clamp(ceiling, ACE),
        cross(room_left(room), may_come_back),
        # The highest last card that leaves this seat below the limit.
        cross(clamp((room - 1) >> doublings, RANKS + 1), may_come_back),
        room_left(strongest),
        room_left(weakest),
        clamp((room - strongest + 43) // 6, 14),
        *plays(state, seat),
        *plays(state, seat_after(state, 1)),
        *opponent(state, 1, True),
        *opponent(state, 2, players > 3),
        *opponent(state, players - 1, players > 2),
    )


def opponent(state: FlatRound, places: int, present: bool) -> tuple[Feature, ...]:
    """One of the seats nearest to the mover. A small table has fewer, which read as zeros."""
    seat, there = seat_after(state, places), 1 if present else 0
    swaps = 1 + 2 * state[flat.DOUBLINGS + seat] + state[flat.FREED + seat]
    return (
        clamp(there * state[flat.FLOORS + seat], ACE),
        clamp(there * state[flat.CEILINGS + seat], ACE),
        clamp(there * state[flat.CHOSEN + seat] - 1, RANKS),
        clamp(there * state[flat.LEAST + seat] - 1, RANKS),
        clamp(there * swaps, 6),
        clamp(there * (state[flat.ROOM + seat] + 6) // 7, 8),
    )


def plays(state: FlatRound, seat: int) -> tuple[Feature, ...]:
    """A seat's first five cards. The mover's own tell what the others can infer."""
    return (
        play(state, seat, 0),
        play(state, seat, 1),
        play(state, seat, 2),
        play(state, seat, 3),
        play(state, seat, 4),
    )


def play(state: FlatRound, seat: int, trick: int) -> Feature:
    """The card, and whether it led, went under, was just high enough or was far higher."""
    height, faced = count(state[flat.PLAYED + seat], trick), count(state[flat.FACED + seat], trick)
    role = 0 if faced == 0 else 1 if height < faced else 2 if height - faced < 3 else 3
    return cross(clamp(role, 3), clamp(height - 1, RANKS))


def holding(state: FlatRound, rank: int) -> Features:
    held = clamp(count(state[flat.HANDS + state[TURN]], rank), 2)
    return (
        cross(
            clamp(counted(state, rank), ACE + 1), cross(held, clamp(count(unseen(state), rank), 5))
        ),
    )


def candidate(state: FlatRound, action: int) -> Features:
    seat, trick = state[TURN], clamp(trick_number(state), 5)
    hand = state[flat.HANDS + seat]
    what = clamp(counted(state, action) if action < RANKS else action + 1, encoding.ACTIONS)
    kept = hand - one(action) if action < RANKS else 0 if action == encoding.SECOND_WORD else hand
    lowest, low, high, highest, above = shape(kept, action)
    role = 0 if state[flat.LAID] == 0 else 1 if action + 2 >= state[flat.HIGHEST] else 2
    best_last = ACE if highest == RANKS and state[flat.LOW_ACE] else lowest - 1
    last_card = 0 if kept == 0 else flat.last_height(state, best_last)
    live = may_hold(state, seat_after(state, 1))
    fatal = last_card << state[flat.DOUBLINGS + seat] >= state[flat.ROOM + seat]
    return (
        cross(what, stage(state)),
        cross(what, cross(clamp(role, 2), flag(still_to_move(state) == 0))),
        cross(clamp(above, 5), cross(trick, flag(role == 0))),
        cross(clamp(counted(state, lowest - 1) + 1, RANKS + 1), trick),
        cross(clamp(counted(state, low - 1) + 1, RANKS + 1), trick),
        cross(clamp(counted(state, high - 1) + 1, RANKS + 1), trick),
        cross(clamp(counted(state, highest - 1) + 1, RANKS + 1), trick),
        cross(cross(clamp(count(kept, action), 2), flag(fatal)), outranked(state, action)),
        cross(share(live, action, ACE), cross(trick, flag(role == 0))),
        cross(share(live, 0, lowest - 1), trick),
        cross(share(live, highest - 1, ACE), trick),
        cross(clamp(count(kept, ACE), 3), cross(trick, clamp(role, 2))),
    )


def may_hold(state: FlatRound, seat: int) -> Counts:
    """The unseen cards that fit the seat's play so far."""
    cards = from_rank(unseen(state), state[flat.FLOORS + seat])
    return cards - from_rank(cards, state[flat.CEILINGS + seat] + 1)


def share(cards: Counts, lowest: int, highest: int) -> Feature:
    """How many twelfths of `cards` lie from one rank to another, rounded up."""
    part = total = 0
    for rank in range(RANKS):
        total += count(cards, rank)
        part += count(cards, rank) if lowest <= rank <= highest else 0
    return clamp((12 * part + total - 1) // max(total, 1), 12)


def counted(state: FlatRound, rank: int) -> int:
    """R14: an ace that stays high in the last trick is a case of its own, above the other ace."""
    return rank + 1 if rank == ACE and not state[flat.LOW_ACE] else rank


def trick_number(state: FlatRound) -> int:
    """As if the hands had been dealt seven cards, so that the last tricks are always alike."""
    return state[flat.TRICK] + MOST_CARDS - state[flat.HAND]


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
        may += 1 if state[flat.CEILINGS + seat_after(state, places)] >= action else 0
    return cross(clamp(may, 3), clamp(still_to_move(state) - may, 2))


def stage(state: FlatRound) -> Feature:
    """One of the three questions, or of the tricks that leave a choice."""
    is_asking = state[flat.QUESTION] < flat.ANSWERED
    return clamp(state[flat.QUESTION] + (0 if is_asking else trick_number(state)), 8)


def still_to_move(state: FlatRound) -> int:
    """Seats after this one, in the trick or for the question."""
    before = state[flat.LAID] if state[flat.QUESTION] == flat.ANSWERED else state[TURN]
    return state[flat.PLAYERS] - 1 - before


def seat_after(state: FlatRound, places: int) -> int:
    seat = state[TURN] + places
    return seat if seat < state[flat.PLAYERS] else seat - state[flat.PLAYERS]


def unseen(state: FlatRound) -> Counts:
    own = state[flat.HANDS + state[TURN]] + state[flat.THROWN + state[TURN]]
    return state[flat.CARDS] - state[flat.SEEN] - own


def room_left(room: int) -> Feature:
    """Points from the limit: in twos while one card can cover them, then more coarsely."""
    return clamp(room // 2 if room < 14 else 4 + room // 4 if room < 56 else 17 + room // 40, 20)
