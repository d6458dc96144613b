"""Ristiklappi for training and search: its round, compiled, and the recipe for self-play.

`flat_round` keeps up what is public in a round, and this moves the hidden cards.
"""

from random import Random
from typing import Final

from pakka.bots.network import encoding
from pakka.bots.network.encoding import ONE_OF_EACH, RANKS, TURN, Counts, FlatRound, count, one
from pakka.bots.network.inputs import Inputs
from pakka.engine.state import MatchState
from pakka.games.ristiklappi.bots import features, history
from pakka.games.ristiklappi.bots import flat_round as flat
from pakka.games.ristiklappi.bots.hard import NETWORK, keep_to_partner_habits
from pakka.games.ristiklappi.rules.options import SEATS, TRICKS, RistiklappiRules
from pakka.games.ristiklappi.rules.scoring import ESCAPES_LAPPI, GRADES, HALF, ONE_QUEEN
from pakka.games.ristiklappi.training.critic import CRITIC
from pakka.lab.training.compiling import compiled, inline_all, inlined
from pakka.lab.training.interface import Hidden, Kernel, Recipe, Search, Slot, Training, Weighting
from pakka.lab.training.rng import lowest

inline_all(flat, features, history)

# Small stakes beside the game point. Where moves are otherwise about equal, as in a round that is
# decided, they make the bot play as a partner expects (B1).
PER_CARD_POINT: Final = 0.001
PER_DIRT_COST: Final = 0.016
ENDING_DIRTY: Final = 2  # what it adds to the dirt cost
PISS_GAME, LAPPI, KORTITON_LAPPI, PISS_LAPPI = GRADES.values()  # kernels cannot read a dict


@inlined
def barred(state: FlatRound) -> Counts:
    """15 for each rank that K6 or K7 bars."""
    three_kings = count(state[flat.SEEN], encoding.KING) == 3
    bars = 15 * one(encoding.KING) if three_kings and flat.queens_dirty(state) else 0
    repeated = state[flat.STREAK] >= 3 and state[flat.LAST_LEAD] & 3 == state[TURN]
    if repeated and state[flat.LAID] == 0 and state[flat.TRICK] < TRICKS - 1:
        bars |= 15 * one(state[flat.LAST_LEAD] >> 2)
    return bars


@compiled
def legal(state: FlatRound) -> Counts:
    seat = state[TURN]
    cards = state[flat.HANDS + seat] & ~barred(state)
    may_turn = state[flat.BLIND] and state[flat.SIZES + seat] < TRICKS - state[flat.TRICK]  # K4
    return cards + one(encoding.FIRST_WORD) if may_turn and not state[flat.TURNED] else cards


@compiled
def play(state: FlatRound, action: int) -> int:
    hand, stock = flat.HANDS + state[TURN], state[flat.STOCK]
    top, from_stock = state[flat.DECK + stock - 1], action == encoding.FIRST_WORD
    rank = lowest(top) if from_stock else action
    if from_stock and top & barred(state):
        flat.turn_up(state, rank)
    else:
        flat.lay(state, rank, from_stock)
        state[hand] -= one(rank)
    if state[flat.STOCK] < stock:
        state[hand] += top
    return rank


@inlined
def game_points(state: FlatRound, team: int) -> int:
    """K11: a clean majority scores. K12: with `forfeit`, so does the only clean team."""
    points, other_dirty = state[flat.POINTS + team], state[flat.DIRTY + 1 - team] > 0
    forfeited = state[flat.FORFEIT] > 0 and other_dirty and points >= ESCAPES_LAPPI
    if state[flat.DIRTY + team] or not (points > HALF or forfeited):
        return 0
    return grade(state, 1 - team) if state[flat.GRADED] else 1


@inlined
def grade(state: FlatRound, losers: int) -> int:
    """K13, K17."""
    points = state[flat.POINTS + losers]
    if state[flat.TAKEN + losers] == 0:
        return KORTITON_LAPPI
    if points < ESCAPES_LAPPI:
        return PISS_LAPPI if points == ONE_QUEEN and state[flat.QUEENS] else LAPPI
    return PISS_GAME if state[flat.DIRTY + losers] else 1


@compiled
def margin(state: FlatRound, seat: int) -> float:
    return float(game_points(state, seat & 1) - game_points(state, 1 - (seat & 1)))


@compiled
def payoff(state: FlatRound, seat: int) -> float:
    return 0.7 * margin(state, seat) + (state[flat.POINTS + (seat & 1)] - HALF) / 200


@compiled
def outcome(state: FlatRound, seat: int) -> tuple[float, float]:
    team, net = seat & 1, margin(state, seat)
    return net + side_stakes(state, team) - side_stakes(state, 1 - team), net


@inlined
def side_stakes(state: FlatRound, team: int) -> float:
    cost = state[flat.DIRT_COST + team] + ENDING_DIRTY * state[flat.DIRTY + team]
    return PER_CARD_POINT * state[flat.POINTS + team] - PER_DIRT_COST * cost


def hidden(state: FlatRound) -> Hidden:
    slots = [Slot(flat.DECK + card, ONE_OF_EACH) for card in range(state[flat.STOCK])]
    for seat in SEATS:
        if seat != state[TURN]:
            shown = [one(rank) for rank in range(RANKS) if count(state[flat.SHOWN + seat], rank)]
            unshown = [ONE_OF_EACH] * (state[flat.SIZES + seat] - len(shown))
            slots += [Slot(flat.HANDS + seat, ranks) for ranks in shown + unshown]
    return Hidden(4 * ONE_OF_EACH - state[flat.SEEN] - state[flat.HANDS + state[TURN]], slots)


def setting(random: Random) -> tuple[RistiklappiRules, MatchState]:
    queens = random.random() < 0.85
    deal, refill = random.choices(
        [(6, 5), (5, 5), (6, 6)], [76, 12, 12] if queens else [15, 5, 80]
    )[0]
    rules = RistiklappiRules(
        deal=deal,
        refill=refill,
        forfeit=random.random() < (0.7 if deal == 5 else 0.08),
        queens=queens,
        blind=random.random() < 0.93,
        graded=random.random() < (0.12 if queens else 0.35),
    )
    return rules, MatchState((0, 0, 0, 0), (0, 0, 0, 0))


TRAINING = Training(
    network=NETWORK,
    inputs=Inputs._make(map(compiled, NETWORK.inputs)),
    kernel=Kernel(legal, play, margin, payoff, outcome),
    critic=CRITIC,
    hands=flat.HANDS,
    private=(flat.HANDS,),
    hidden=hidden,
    setting=setting,
    recipe=Recipe(
        rounds=6_400_000, branching=(0.2, 0.2), blunders=0.01, temperatures=(0.03, 0.005)
    ),
    search=Search(
        stages=range(4, 8),  # from the ninth trick
        window=4.0,
        rollouts=32,
        repeats=6,
        weighting=Weighting(temperature=0.01, slips=0.06, swaps=250),
        trust=0.5,
        least_gain=0.02,
        narrow=keep_to_partner_habits,
    ),
)
