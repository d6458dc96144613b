"""A round of Ristiklappi as a row of integers, and how each move changes what is public in it."""

from typing import Final

from pakka.bots.network import encoding
from pakka.bots.network.encoding import ACTION, OVER, TURN, FlatRound, count, one, with_count
from pakka.engine.cards import PACK
from pakka.games.ristiklappi.rules.options import TRICKS
from pakka.games.ristiklappi.rules.trick import RANK_POINTS
from pakka.games.ristiklappi.rules.view import RistiklappiView

(
    REFILL,
    FORFEIT,
    QUEENS,
    BLIND,
    GRADED,
    STOCK,  # how many cards are left in the stock
    SEEN,  # the Counts of the cards played
    TRICK,  # how many are finished
    LATE,
    LAID,  # cards in the open trick
    TABLE,  # their Counts
    POT,  # their points
    LED,
    WINNER,
    TURNED,  # K8: the seat to move has turned up a barred card
    LAST_LEAD,  # the last lead's rank times 4, plus its seat
    STREAK,  # K6: how many tricks running began with that lead
) = range(1, 18)
(
    POINTS,  # these are by team
    TAKEN,  # tricks
    DIRTY,
    DIRT_COST,  # for getting dirty: the earlier, the more
) = range(18, 26, 2)
(
    SIZES,  # these are by seat
    SHOWN,  # K8: the Counts of the cards that everyone saw go into the hand
    DRAWS,  # how many cards the seat has drawn
    STOCK_PLAYS,
    ACTS,  # for each rank, the last thing that the seat did about it
    ACT_DRAWS,  # for each rank, how many cards it had drawn by then
    GIFT,  # what it gave when it last ended a trick without matching, as `note_gift` writes it
    GIFT_DRAWS,
    HANDS,  # hidden, as is the deck
    DECK,  # the stock from the bottom up, each card as Counts of one
) = range(26, 66, 4)
SIZE: Final = DECK + 32

(
    NO_ACT,
    LEFT_TO_PARTNER,  # did not match a trick that the partner was taking and could still lose
    PASSED,  # did not match a trick that the opponents were taking
    PASSED_RICH,
    PASSED_LAST,  # and was the last who could
    THREW_TO_THEM,
    THREW_TO_US,
    LED_IT,
    MATCHED,
    MATCHED_PARTNER,
) = range(10)
ACT_KINDS: Final = MATCHED_PARTNER + 1
MOST_DIRT_COST: Final = 9
RICH: Final = 10  # points in a trick that nobody would pass by choice
CARD_POINTS: Final = sum(points << 4 * (rank - 2) for rank, points in RANK_POINTS.items())


def known(view: RistiklappiView) -> FlatRound:
    """The round as the seat to move knows it: the other hands and the deck are left empty."""
    state, rules = [0] * SIZE, view.rules
    state[TURN] = (view.dealer + 1) % 4
    state[REFILL], state[FORFEIT] = rules.refill, int(rules.forfeit)
    state[QUEENS], state[BLIND], state[GRADED] = map(int, (rules.queens, rules.blind, rules.graded))
    state[STOCK] = len(PACK) - 4 * rules.deal
    state[SIZES : SIZES + 4] = [rules.deal] * 4
    turned = {(up.trick, up.seat): ACTION[up.card] for up in view.turned_up}
    for trick in (*view.tricks, view.trick):
        for card in trick.cards:
            if turned and (state[TRICK], state[TURN]) in turned:
                turn_up(state, turned.pop((state[TRICK], state[TURN])))
            lay(state, ACTION[card], state[TURN] in trick.from_stock)
    for rank in turned.values():
        turn_up(state, rank)
    state[HANDS + state[TURN]] = sum(one(ACTION[card]) for card in view.hand)
    return state


def turn_up(state: FlatRound, rank: int) -> None:
    """K8: a barred card goes from the stock to the hand."""
    state[STOCK] -= 1
    state[SIZES + state[TURN]] += 1
    state[SHOWN + state[TURN]] += one(rank)
    state[TURNED] = 1


def lay(state: FlatRound, rank: int, from_stock: bool) -> None:
    seat = state[TURN]
    if state[LAID] == 0:
        lead = 4 * rank + seat
        state[STREAK] = state[STREAK] + 1 if lead == state[LAST_LEAD] else 1
        state[LAST_LEAD], state[LED] = lead, rank
    elif from_stock or rank != state[LED]:
        note_pass(state)
        if state[LAID] == 3:
            note_gift(state, encoding.FIRST_WORD if from_stock else rank)
    if from_stock:
        state[STOCK] -= 1
        state[STOCK_PLAYS + seat] += 1
    else:
        leave_hand(state, rank)
    if rank == state[LED]:  # K2: the last card of the led rank wins
        state[WINNER] = seat
    state[SEEN] += one(rank)
    state[TABLE] += one(rank)
    state[POT] += count(CARD_POINTS, rank)
    state[LAID] += 1
    state[TURN], state[TURNED] = (seat + 1) & 3, 0
    if state[LAID] == 4:
        end_trick(state)


def leave_hand(state: FlatRound, rank: int) -> None:
    seat = state[TURN]
    if state[LAID] == 0:
        note_act(state, rank, LED_IT)
    elif rank == state[LED]:
        note_act(state, rank, MATCHED_PARTNER if is_ours(state) else MATCHED)
    else:
        note_act(state, rank, THREW_TO_US if is_ours(state) else THREW_TO_THEM)
    # A barred card is the last of its rank, so this is the very card that was shown.
    state[SHOWN + seat] = with_count(state[SHOWN + seat], rank, 0)
    if state[STOCK] > 0 and state[SIZES + seat] <= state[REFILL]:  # K3: it draws a card
        state[STOCK] -= 1
        state[DRAWS + seat] += 1
    else:
        state[SIZES + seat] -= 1


def is_ours(state: FlatRound) -> bool:
    """Whether the team to move is taking the open trick."""
    return (state[WINNER] ^ state[TURN]) & 1 == 0


def note_pass(state: FlatRound) -> None:
    if is_ours(state):
        if state[LAID] == 2:
            note_act(state, state[LED], LEFT_TO_PARTNER)
    elif state[LAID] == 3:
        note_act(state, state[LED], PASSED_LAST)
    else:
        note_act(state, state[LED], PASSED_RICH if state[POT] >= RICH else PASSED)


def note_gift(state: FlatRound, action: int) -> None:
    """Twice the action's number from 1, and one more if it went to the seat's own team."""
    state[GIFT + state[TURN]] = 2 * (action + 1) + (1 if is_ours(state) else 0)
    state[GIFT_DRAWS + state[TURN]] = state[DRAWS + state[TURN]]


def note_act(state: FlatRound, rank: int, what: int) -> None:
    seat = state[TURN]
    state[ACTS + seat] = with_count(state[ACTS + seat], rank, what)
    state[ACT_DRAWS + seat] = with_count(state[ACT_DRAWS + seat], rank, state[DRAWS + seat])


def queens_dirty(state: FlatRound) -> bool:
    """K9, K15. K7 holds just as long."""
    return state[QUEENS] > 0 and state[LATE] == 0


def end_trick(state: FlatRound) -> None:
    team = state[WINNER] & 1
    state[POINTS + team] += state[POT]
    state[TAKEN + team] += 1
    if queens_dirty(state) and count(state[TABLE], encoding.QUEEN) and not state[DIRTY + team]:
        state[DIRTY + team], state[DIRT_COST + team] = 1, MOST_DIRT_COST - state[TRICK]
    # K10: a king taken late cleans, unless a queen was led
    if state[LATE] and count(state[TABLE], encoding.KING) and state[LED] != encoding.QUEEN:
        state[DIRTY + team] = 0
    state[LAID] = state[TABLE] = state[POT] = 0
    state[TRICK] += 1
    state[LATE] = 1 if state[STOCK] == 0 else 0  # K5: late once the stock is gone
    state[TURN] = state[WINNER] if state[TRICK] < TRICKS else OVER
