"""What the other seats' play has shown of their hands, as features for the network."""

from typing import Final

from pakka.bots.network.encoding import RANKS, TEN, TURN, FlatRound, count
from pakka.bots.network.inputs import Feature, clamp, cross, flag
from pakka.games.ristiklappi.bots import flat_round as flat

LEFT, PARTNER, RIGHT = 1, 2, 3  # places after the mover
DRAWS_REMEMBERED: Final = 3  # after so many draws, what a seat did says little of what it holds
UNKNOWN, UNLIKELY, LIKELY, LACKS = range(4)


def kind(action: int) -> Feature:
    """The ranks below ten are all alike, so that none of them can be made a signal.

    Each other rank is its own case, and so is `stock`.
    """
    return clamp(action - TEN + 1, 6)


def held(state: FlatRound, action: int) -> int:
    return count(state[flat.HANDS + state[TURN]], action)


def unseen(state: FlatRound, action: int) -> int:
    return 4 - count(state[flat.SEEN], action) - held(state, action) if action < RANKS else 0


def last_act(state: FlatRound, places: int, action: int) -> tuple[int, int]:
    """What a seat last did about a rank that it could still hold, and its draws since."""
    seat = (state[TURN] + places) & 3
    act = count(state[flat.ACTS + seat], action) if unseen(state, action) else flat.NO_ACT
    since = state[flat.DRAWS + seat] - count(state[flat.ACT_DRAWS + seat], action)
    return act, since if act else 0


def belief(state: FlatRound, places: int, action: int) -> Feature:
    """`last_act` as one feature. A card that was shown (K8) takes a case that is otherwise free."""
    act, since = last_act(state, places, action)
    is_shown = count(state[flat.SHOWN + ((state[TURN] + places) & 3)], action)
    return cross(
        clamp(0 if is_shown else act, flat.ACT_KINDS - 1),
        clamp(1 if is_shown else since, DRAWS_REMEMBERED),
    )


def guess(state: FlatRound, places: int, action: int) -> Feature:
    """The same in so few cases that three seats can be crossed."""
    act, since = last_act(state, places, action)
    if flat.PASSED <= act <= flat.PASSED_LAST:
        return clamp(LACKS if since <= 1 else UNLIKELY, LACKS)
    return clamp(LIKELY if act == flat.LED_IT else UNKNOWN, LACKS)


def guesses(state: FlatRound, action: int) -> Feature:
    """Where a rank's unseen cards may be, and how many they are."""
    opponents = cross(guess(state, LEFT, action), guess(state, RIGHT, action))
    return cross(cross(opponents, guess(state, PARTNER, action)), clamp(unseen(state, action), 3))


def gift(state: FlatRound, places: int) -> Feature:
    """What a seat last gave to a trick that was settled, to which team, and its draws since."""
    seat = (state[TURN] + places) & 3
    given = state[flat.GIFT + seat]
    what = clamp(1 + kind(given // 2 - 1)[0] if given else 0, 7)
    since = state[flat.DRAWS + seat] - state[flat.GIFT_DRAWS + seat]
    return cross(cross(what, flag(given & 1)), clamp(since, DRAWS_REMEMBERED))


def stock_plays(state: FlatRound, places: int) -> Feature:
    """A seat that plays from the stock has a hand worth keeping."""
    seat = (state[TURN] + places) & 3
    return cross(clamp(state[flat.STOCK_PLAYS + seat], 3), flag(state[flat.SIZES + seat] > 5))
