"""A round of Rassi as a row of integers, and how each move changes what is public in it.

Seats are renumbered: 0 is left of the dealer, and those who are out are skipped.
"""

from typing import Final

from pakka.bots.network.encoding import ACE, ACTION, ONE_OF_EACH, OVER, TURN, FlatRound, one
from pakka.engine.cards import PACK
from pakka.engine.dealing import clockwise
from pakka.games.rassi.bots.counting import may_come_back, room
from pakka.games.rassi.rules.view import RassiView

(
    PLAYERS,
    DUCK,
    HAND,  # its size at the deal
    SWAPS,
    LOW_ACE,
    CARDS,  # the Counts of the whole pack
    STOCK,  # how many cards are left in the stock
    SEEN,  # the Counts of the cards played
    QUESTION,
    TRICK,  # how many are finished
    LAID,  # cards in the open trick
    HIGHEST,  # its winning card's height: 2 to 14, or `last_height` in the last trick
    WINNER,
) = range(1, 14)
(
    ROOM,  # these are by seat: the penalty that would take it to the limit
    MAY_COME_BACK,
    DOUBLINGS,
    FREED,  # it took the free swap
    FLOORS,  # the lowest rank that it can still hold
    CEILINGS,  # the highest rank that it can still hold
    CHOSEN,  # the height of its last card that did not go under, or 0
    LEAST,  # the lowest such height, or 0
    PLAYED,  # by trick, in four bits each: the height of its card, or 0
    FACED,  # likewise, the height that it had to equal or beat, or 0 for a lead
    HANDS,  # hidden, as is all that follows
    THROWN,  # the Counts of the hands that it swapped away
    DECK,  # the stock from the bottom up, each card as Counts of one
) = range(14, 131, 9)
SIZE: Final = DECK + 43

FREE, DOUBLE, REDOUBLE, ANSWERED = range(4)


def known(view: RassiView) -> FlatRound:
    """The round as the seat to move knows it: the other hands and the deck are left empty."""
    seats, rules = clockwise(view.playing, view.dealer + 1), view.rules
    state = [0] * SIZE
    state[PLAYERS], state[DUCK] = len(seats), int(rules.duck)
    state[HAND], state[SWAPS], state[LOW_ACE] = rules.cards, int(rules.swaps), int(rules.low_ace)
    state[CARDS] = 4 * ONE_OF_EACH + rules.jokers * one(ACE)
    state[STOCK] = len(PACK) + rules.jokers - rules.cards * len(seats)
    state[QUESTION] = FREE if rules.swaps and state[STOCK] >= rules.cards else ANSWERED
    for place, seat in enumerate(seats):
        state[ROOM + place], state[CEILINGS + place] = room(view, seat), ACE
        state[MAY_COME_BACK + place] = int(may_come_back(view, seat))
    for answered in view.answers:
        answer(state, answered.swapped)
    for trick in (*view.tricks, view.trick):
        for card in trick.cards:
            lay(state, ACTION[card])
    state[HANDS + state[TURN]] = sum(one(ACTION[card]) for card in view.hand)
    state[THROWN + state[TURN]] = sum(one(ACTION[card]) for card in view.thrown)
    return state


def answer(state: FlatRound, swapped: bool) -> None:
    seat, question = state[TURN], state[QUESTION]
    if swapped:
        state[STOCK] -= state[HAND]
        state[DOUBLINGS + seat] = question
        state[FREED + seat] |= 1 if question == FREE else 0
    while True:  # R3: on to the next seat that is asked
        seat += 1
        if seat == state[PLAYERS]:
            seat, question = 0, question + 1
        if question != REDOUBLE or state[DOUBLINGS + seat]:
            break
    if state[STOCK] < state[HAND]:  # R5: the questions stop when the stock runs short
        seat, question = 0, ANSWERED
    state[TURN], state[QUESTION] = seat, question


def last_height(state: FlatRound, rank: int) -> int:
    """R9, R10, R14: a card's height in the last trick, which is also its penalty."""
    return 1 if rank == ACE and state[LOW_ACE] else rank + 2


def lay(state: FlatRound, rank: int) -> None:
    seat = state[TURN]
    height = last_height(state, rank) if state[TRICK] == state[HAND] - 1 else rank + 2
    state[PLAYED + seat] += height * one(state[TRICK])
    state[FACED + seat] += state[HIGHEST] * one(state[TRICK])
    if height >= state[HIGHEST]:  # R8: of equal cards, the last played wins
        state[HIGHEST], state[WINNER], state[CHOSEN + seat] = height, seat, height
        state[LEAST + seat] = min(state[LEAST + seat], height) if state[LEAST + seat] else height
    else:  # R6, R7: this was the lowest card, and without `duck` nothing could have matched
        state[FLOORS + seat] = rank
        if not state[DUCK]:
            state[CEILINGS + seat] = min(state[CEILINGS + seat], state[HIGHEST] - 3)
    state[SEEN] += one(rank)
    state[LAID] += 1
    state[TURN] = seat + 1 if seat + 1 < state[PLAYERS] else 0
    if state[LAID] == state[PLAYERS]:
        end_trick(state)


def end_trick(state: FlatRound) -> None:
    """After the last trick, its winner and height stay for the scoring."""
    state[TRICK] += 1
    if state[TRICK] == state[HAND]:
        state[TURN] = OVER
    else:
        state[TURN], state[LAID], state[HIGHEST] = state[WINNER], 0, 0
