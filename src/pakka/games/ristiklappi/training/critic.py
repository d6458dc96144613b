"""What the critic is told between two tricks: every hand, but not the order of the stock."""

from pakka.bots.network.encoding import (
    TURN,
    Features,
    FeatureSet,
    FlatRound,
    count,
    cross,
    flag,
    upto,
)
from pakka.games.ristiklappi.bots.features import dirt, kind, progress
from pakka.games.ristiklappi.bots.flat_round import (
    FORFEIT,
    HANDS,
    LAID,
    LATE,
    MOST_SHAME,
    POINTS,
    SEEN,
    SHAME,
    STOCK,
    TRICK,
    TURNED,
)
from pakka.lab.training.compiling import compiled
from pakka.lab.training.interface import Critic

LAST_JUDGED = 9  # after this many tricks, playing on is cheap and more exact


@compiled
def context(state: FlatRound) -> Features:
    team = state[TURN] & 1
    ours, theirs = state[POINTS + team], state[POINTS + 1 - team]
    return (
        cross(upto(state[TRICK], LAST_JUDGED), upto((state[STOCK] + 3) // 4, 2)),
        cross(dirt(state, team), cross(flag(state[FORFEIT]), flag(state[LATE]))),
        cross(dirt(state, team), upto(state[TRICK], LAST_JUDGED)),
        upto(state[SHAME + team], MOST_SHAME),
        upto(state[SHAME + 1 - team], MOST_SHAME),
        progress(ours),
        progress(theirs),
        upto((ours - theirs + 62) // 4, 30),
    )


@compiled
def holding(state: FlatRound, rank: int) -> Features:
    """One of the 126 ways to share a rank between the four hands, the stock and the table."""
    leader = state[TURN]
    a = count(state[HANDS + leader], rank)
    b = a + count(state[HANDS + (leader + 1 & 3)], rank)
    c = b + count(state[HANDS + (leader + 2 & 3)], rank)
    d = c + count(state[HANDS + (leader + 3 & 3)], rank)
    e = 4 - count(state[SEEN], rank)
    # The combinatorial number system, on the running totals.
    way = a + b * (b + 1) // 2 + c * (c + 1) * (c + 2) // 6 + d * (d + 1) * (d + 2) * (d + 3) // 24
    way += e * (e + 1) * (e + 2) * (e + 3) * (e + 4) // 120
    return (cross(upto(kind(rank)[0], 5), upto(way, 125)),)


@compiled
def bias(_state: FlatRound, _action: int) -> Features:
    """The critic weighs no move, so its one candidate has one case."""
    return (upto(0, 0),)


@compiled
def due(state: FlatRound) -> bool:
    return bool(state[LAID] == 0 and state[TURNED] == 0 and 0 < state[TRICK] <= LAST_JUDGED)


@compiled
def sign(state: FlatRound, seat: int) -> int:
    return -1 if (state[TURN] ^ seat) & 1 else 1


CRITIC = Critic(FeatureSet(context, holding, bias), due, sign)
