"""What the critic is told between two tricks: every hand, but not the order of the stock."""

from pakka.bots.network.encoding import TURN, FlatRound, count
from pakka.bots.network.inputs import Features, Inputs, clamp, cross, flag
from pakka.games.ristiklappi.bots import flat_round as flat
from pakka.games.ristiklappi.bots.features import dirt, phase, progress, shame
from pakka.games.ristiklappi.bots.history import kind
from pakka.lab.training.compiling import compiled
from pakka.lab.training.interface import Critic

LAST_JUDGED = 9  # after this many tricks, playing on is cheap and more exact


@compiled
def context(state: FlatRound) -> Features:
    team = state[TURN] & 1
    ours, theirs = state[flat.POINTS + team], state[flat.POINTS + 1 - team]
    return (
        cross(clamp(state[flat.TRICK], LAST_JUDGED), clamp((state[flat.STOCK] + 3) // 4, 2)),
        cross(dirt(state, team), cross(flag(state[flat.FORFEIT]), phase(state))),
        cross(dirt(state, team), cross(flag(state[flat.BLIND]), flag(state[flat.GRADED]))),
        cross(shame(state, team, 0), clamp(state[flat.TRICK], LAST_JUDGED)),
        cross(shame(state, 1 - team, 0), clamp(state[flat.TRICK], LAST_JUDGED)),
        cross(dirt(state, team), clamp(state[flat.TRICK], LAST_JUDGED)),
        clamp(state[flat.DIRT_COST + team], flat.MOST_DIRT_COST),
        clamp(state[flat.DIRT_COST + 1 - team], flat.MOST_DIRT_COST),
        progress(ours),
        progress(theirs),
        clamp((ours - theirs + 62) // 4, 30),
    )


@compiled
def holding(state: FlatRound, rank: int) -> Features:
    """One of the 126 ways to share a rank between the four hands, the stock and the table."""
    leader = state[TURN]
    a = count(state[flat.HANDS + leader], rank)
    b = a + count(state[flat.HANDS + (leader + 1 & 3)], rank)
    c = b + count(state[flat.HANDS + (leader + 2 & 3)], rank)
    d = c + count(state[flat.HANDS + (leader + 3 & 3)], rank)
    e = 4 - count(state[flat.SEEN], rank)
    # The combinatorial number system, on the running totals.
    way = a + b * (b + 1) // 2 + c * (c + 1) * (c + 2) // 6 + d * (d + 1) * (d + 2) * (d + 3) // 24
    way += e * (e + 1) * (e + 2) * (e + 3) * (e + 4) // 120
    return (cross(clamp(kind(rank)[0], 5), clamp(way, 125)),)


@compiled
def bias(_state: FlatRound, _action: int) -> Features:
    """The critic weighs no move, so its one candidate has one case."""
    return (clamp(0, 0),)


@compiled
def due(state: FlatRound) -> bool:
    between_tricks = state[flat.LAID] == 0 and state[flat.TURNED] == 0
    return between_tricks and 0 < state[flat.TRICK] <= LAST_JUDGED


@compiled
def sign(state: FlatRound, seat: int) -> int:
    return -1 if (state[TURN] ^ seat) & 1 else 1


CRITIC = Critic(Inputs(context, holding, bias), due, sign)
