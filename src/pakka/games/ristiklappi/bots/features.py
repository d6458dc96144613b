"""What the network is told of a Ristiklappi position. Of the hands, it reads the mover's alone.

The match score is left out: between equal teams a game point won is worth just what a game point
conceded costs, at any score.
"""

from pakka.bots.network.encoding import ACE, KING, QUEEN, RANKS, TEN, TURN, FlatRound, count, one
from pakka.bots.network.inputs import Feature, Features, clamp, cross, flag
from pakka.games.ristiklappi.bots import flat_round as flat
from pakka.games.ristiklappi.bots.history import (
    LEFT,
    PARTNER,
    RIGHT,
    belief,
    gift,
    guesses,
    held,
    kind,
    stock_plays,
    unseen,
)
from pakka.games.ristiklappi.rules.scoring import ESCAPES_LAPPI, HALF


def context(state: FlatRound) -> Features:
    team, late, at = state[TURN] & 1, phase(state), place(state)
    ours, theirs, pot = state[flat.POINTS + team], state[flat.POINTS + 1 - team], state[flat.POT]
    led = state[flat.LED] if state[flat.LAID] else RANKS
    queen, king = flag(count(state[flat.TABLE], QUEEN)), flag(count(state[flat.TABLE], KING))
    return (
        cross(clamp(state[flat.TRICK], 11), late),
        cross(clamp((state[flat.STOCK] + 3) // 4, 8), flag(state[flat.SIZES + state[TURN]] > 5)),
        cross(at, kind(led)),
        cross(at, cross(clamp(unseen(state, led), 3), clamp(held(state, led), 2))),
        cross(at, clamp((pot + 2) // 4, 8)),
        cross(at, cross(cross(queen, king), late)),
        cross(dirt(state, team), cross(flag(state[flat.FORFEIT]), late)),
        cross(cross(flag(state[flat.BLIND]), flag(state[flat.GRADED])), late),
        cross(shame(state, team, 0), clamp(state[flat.TRICK] // 3, 3)),
        cross(shame(state, 1 - team, 0), clamp(state[flat.TRICK] // 3, 3)),
        progress(ours),
        progress(theirs),
        progress(ours + pot),
        progress(theirs + pot),
        cross(belief(state, LEFT, led), flag(state[flat.LAID] < 3)),
        cross(belief(state, PARTNER, led), flag(state[flat.LAID] < 2)),
        belief(state, RIGHT, led),
        belief(state, LEFT, ACE),
        belief(state, PARTNER, ACE),
        belief(state, RIGHT, ACE),
        belief(state, LEFT, TEN),
        belief(state, PARTNER, TEN),
        belief(state, RIGHT, TEN),
        belief(state, LEFT, KING),
        belief(state, PARTNER, KING),
        belief(state, RIGHT, KING),
        cross(guesses(state, led), clamp(state[flat.LAID] - 1, 1)),
        gift(state, LEFT),
        gift(state, PARTNER),
        gift(state, RIGHT),
        stock_plays(state, LEFT),
        stock_plays(state, PARTNER),
        stock_plays(state, RIGHT),
    )


def holding(state: FlatRound, rank: int) -> Features:
    return (cross(cross(kind(rank), phase(state)), copies(state, rank)),)


def candidate(state: FlatRound, action: int) -> Features:
    team, laid = state[TURN] & 1, state[flat.LAID]
    matches = laid > 0 and action == state[flat.LED]
    role = clamp(0 if laid == 0 else 1 if matches else 2 + ((state[flat.WINNER] ^ team) & 1), 3)
    what = cross(kind(action), role)
    threat = 0 if laid == 0 or laid == 3 else 1 + unseen(state, state[flat.LED])
    pot = state[flat.POT] + count(flat.CARD_POINTS, action)
    ours, theirs = state[flat.POINTS + team] + pot, state[flat.POINTS + 1 - team] + pot
    return (
        cross(what, copies(state, action)),
        cross(cross(kind(action), flag(matches)), place(state)),
        cross(what, cross(dirt(state, team), phase(state))),
        cross(what, clamp(threat, 4)),
        cross(kind(action), clamp(state[flat.TRICK], 11)),
        cross(role, cross(clamp(ours - HALF + 1, 2), clamp(theirs - HALF + 1, 2))),
        cross(belief(state, LEFT, action), flag(laid == 0)),
        cross(belief(state, PARTNER, action), flag(laid == 0)),
        cross(belief(state, RIGHT, action), flag(laid == 0)),
        cross(guesses(state, action), cross(flag(laid == 0), flag(held(state, action) > 1))),
        cross(cross(role, dirt(state, team)), cross(effect(state, action), flag(laid == 3))),
        cross(cross(role, shame(state, team, 0)), shame(state, team, pot)),
        cross(cross(role, shame(state, 1 - team, 0)), shame(state, 1 - team, pot)),
    )


def copies(state: FlatRound, action: int) -> Feature:
    """The 15 ways to share a rank's four cards between this hand, unseen places and the table."""
    live = held(state, action) + unseen(state, action)
    return clamp(live * (live + 1) // 2 + held(state, action), 14)


def place(state: FlatRound) -> Feature:
    """How far the trick has come and, from the third card on, which team is taking it."""
    laid = state[flat.LAID]
    return clamp(laid if laid < 2 else 2 * laid - 2 + ((state[flat.WINNER] ^ state[TURN]) & 1), 5)


def phase(state: FlatRound) -> Feature:
    """Early or late, with or without `queens`."""
    return cross(flag(state[flat.QUEENS]), flag(state[flat.LATE]))


def shame(state: FlatRound, team: int, more: int) -> Feature:
    """K17: whether `graded` applies, and how near a Lappi a team is with `more` card points."""
    points = state[flat.POINTS + team] + more
    has_tricks = state[flat.TAKEN + team] + more > 0
    case = 1 + max(min(points, ESCAPES_LAPPI), 1) if has_tricks else 1
    return clamp(case * state[flat.GRADED], ESCAPES_LAPPI + 1)


def dirt(state: FlatRound, team: int) -> Feature:
    return cross(flag(state[flat.DIRTY + team]), flag(state[flat.DIRTY + 1 - team]))


def effect(state: FlatRound, action: int) -> Feature:
    """With this card in it, the trick leaves its taker as it was, dirties it or cleans it."""
    table = state[flat.TABLE] + one(action)
    if not state[flat.LATE] or not state[flat.QUEENS]:
        return clamp(state[flat.QUEENS] if count(table, QUEEN) else 0, 2)
    led = state[flat.LED] if state[flat.LAID] else action
    return clamp(2 if count(table, KING) and led != QUEEN else 0, 2)


def progress(points: int) -> Feature:
    """Card points in steps of three. The last case is a majority."""
    return clamp((points + 2) // 3, HALF // 3 + 1)
