"""Rassi for training and search: its round, compiled, and the recipe for self-play.

`flat_round` keeps up what is public in a round, and this moves the hidden cards.
"""

from dataclasses import asdict
from random import Random
from typing import Any, Final

import numpy as np

from pakka.bots.network import encoding
from pakka.bots.network.encoding import ONE_OF_EACH, TURN, Counts, FlatRound, from_rank, one
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.numpy_pass import Floats
from pakka.games.rassi.bots import features
from pakka.games.rassi.bots import flat_round as flat
from pakka.games.rassi.bots.hard import NETWORK
from pakka.games.rassi.rules.options import PRESETS, RassiRules
from pakka.games.rassi.rules.scoring import RassiState
from pakka.lab.training.compiling import compiled, inline_all, inlined
from pakka.lab.training.interface import Hidden, Kernel, Recipe, Search, Slot, Training, Weighting
from pakka.lab.training.rng import lowest

inline_all(flat, features)

FACE_CARDS: Final = one(encoding.JACK) + one(encoding.QUEEN) + one(encoding.KING)
UNIT: Final = NETWORK.unit
# The share of a move's utility that is its gain in the match. The rest is the round's own margin,
# which keeps play sound where the match is as good as decided.
MATCH_SHARE: Final = 0.7
MOST_ROOM: Final = 200  # the highest `limit`
MOMENTS: Final = 24
TYPICAL: Final = 10  # a penalty; suffering it is one unit of loss
WIDEST_SWING: Final = 4.0


@compiled
def legal(state: FlatRound) -> Counts:
    hand = state[flat.HANDS + state[TURN]]
    if state[flat.QUESTION] != flat.ANSWERED:  # R3
        must_keep = state[flat.QUESTION] == flat.FREE and hand & 15 * FACE_CARDS != 0
        return one(encoding.FIRST_WORD) + (0 if must_keep else one(encoding.SECOND_WORD))
    matching = from_rank(hand, max(state[flat.HIGHEST] - 2, 0))  # R6
    under = hand & 15 * one(lowest(hand))
    return matching | under if matching == 0 or state[flat.DUCK] else matching  # R7


@compiled
def play(state: FlatRound, action: int) -> int:
    seat = state[TURN]
    if action < encoding.FIRST_WORD:
        state[flat.HANDS + seat] -= one(action)
        flat.lay(state, action)
        return action
    if action == encoding.SECOND_WORD:
        state[flat.THROWN + seat] += state[flat.HANDS + seat]
        state[flat.HANDS + seat] = 0
        for card in range(state[flat.STOCK] - state[flat.HAND], state[flat.STOCK]):
            state[flat.HANDS + seat] += state[flat.DECK + card]
    flat.answer(state, action == encoding.SECOND_WORD)
    return action


@inlined
def penalty(state: FlatRound) -> int:
    """R10: the value of the card that took the last trick, times its player's own multiplier."""
    return state[flat.HIGHEST] << state[flat.DOUBLINGS + state[flat.WINNER]]


@compiled
def margin(state: FlatRound, seat: int) -> float:
    """The others' mean penalty, less one's own."""
    share = -1.0 if seat == state[flat.WINNER] else 1 / (state[flat.PLAYERS] - 1)
    return penalty(state) * share


@compiled
def payoff(state: FlatRound, seat: int) -> float:
    return margin(state, seat) / 16


def _out_by() -> Floats:
    """By the room left to the limit, the chance of being out by each of a series of moments.

    If each round hits one player at random, the players may as well be hit by independent Poisson
    clocks. The winner is the one whose penalties take longest to reach the limit.
    """
    penalties = np.zeros(MOST_ROOM)
    cards = np.arange(5, 14)
    for multiplier, share in ((1, 0.8), (2, 0.18), (4, 0.02)):  # roughly, in good play
        penalties[cards * multiplier] += share / len(cards)
    times = 45 * np.linspace(0, 1, MOMENTS + 1) ** 2  # in expected hits
    totals = np.zeros((MOST_ROOM, MOMENTS + 1))
    totals[0] = np.exp(-times)
    for total in range(1, MOST_ROOM):  # Panjer's recursion
        sizes = np.arange(1, total + 1)
        totals[total] = times / total * ((sizes * penalties[sizes]) @ totals[total - sizes])
    still_in = np.vstack([np.zeros(MOMENTS + 1), totals.cumsum(axis=0)])
    return np.array(1 - still_in, np.float32)


OUT_BY: Final = _out_by()


@inlined
def room_after(state: FlatRound, player: int, loser: int, penalty: int) -> int:
    """Once `loser` has been given `penalty`. An unused comeback counts as more room (R15)."""
    room = state[flat.ROOM + player] - (penalty if player == loser else 0)
    if not state[flat.MAY_COME_BACK + player]:
        return room
    least = MOST_ROOM
    for other in range(state[flat.PLAYERS]):
        if other != player:
            least = min(least, state[flat.ROOM + other] - (penalty if other == loser else 0))
    # By the time that the comeback is used, the others' room will have shrunk too.
    return least if room <= 0 else min(room + max(least - room // 2, TYPICAL), MOST_ROOM)


@compiled
def win_chance(state: FlatRound, seat: int, loser: int, penalty: int, handicap: int) -> float:
    """The chance that `seat` wins the match among equals, if it has `handicap` less room."""
    total = 0.0
    for moment in range(MOMENTS):
        last_out = 1.0
        for player in range(state[flat.PLAYERS]):
            room = room_after(state, player, loser, penalty) - (handicap if player == seat else 0)
            room = max(room, 0)
            before, after = OUT_BY[room, moment], OUT_BY[room, moment + 1]
            last_out *= after - before if player == seat else (before + after) / 2
        total += last_out
    return total


@inlined
def match_gain(state: FlatRound, seat: int, loser: int, penalty: int) -> float:
    """The change in `seat`'s chance, scaled so that every score teaches about as much."""
    now = win_chance(state, seat, loser, 0, 0)
    stake = now - win_chance(state, seat, loser, 0, TYPICAL)
    gain = (win_chance(state, seat, loser, penalty, 0) - now) / max(stake, 1e-4)
    return max(-WIDEST_SWING, min(gain, WIDEST_SWING))


@compiled
def outcome(state: FlatRound, seat: int) -> tuple[float, float]:
    gain = match_gain(state, seat, state[flat.WINNER], penalty(state))
    utility = MATCH_SHARE * gain + (1 - MATCH_SHARE) * margin(state, seat) / UNIT
    return utility, margin(state, seat) / UNIT


def hidden(state: FlatRound) -> Hidden:
    asking = state[flat.QUESTION] != flat.ANSWERED
    stock = state[flat.STOCK] if asking else 0  # after the questions it is out of play
    slots = [Slot(flat.DECK + card, ONE_OF_EACH) for card in range(stock)]
    for places in range(1, state[flat.PLAYERS]):
        seat = features.seat_after(state, places)
        has_played = not asking and places > features.still_to_move(state)
        too_high = from_rank(ONE_OF_EACH, state[flat.CEILINGS + seat] + 1)
        ranks = from_rank(ONE_OF_EACH - too_high, state[flat.FLOORS + seat])
        slots += [Slot(flat.HANDS + seat, ranks)] * (
            state[flat.HAND] - state[flat.TRICK] - has_played
        )
        if state[flat.FREED + seat]:
            slots += [Slot(flat.THROWN + seat, ONE_OF_EACH - FACE_CARDS)] * state[flat.HAND]
    return Hidden(features.unseen(state), slots)


# How often each number of players is trained. Two is the commonest, as every match ends with two.
TABLE_SIZES = {2: 88, 3: 22, 4: 72, 5: 7, 6: 5, 7: 2, 8: 2, 9: 2}


def setting(random: Random) -> tuple[RassiRules, RassiState]:
    rules = _random_rules(random)
    seats, worst = (
        range(rules.players),
        random.choice([0, rules.limit // 2, *[rules.limit - 1] * 2]),
    )
    scores = tuple(random.randint(0, worst) for _ in seats)
    came_back = tuple(seat for seat in seats if rules.comeback and worst and random.random() < 0.4)
    return rules, RassiState(scores, (0,) * rules.players, came_back=came_back)


def _random_rules(random: Random) -> RassiRules:
    """Mostly a preset, with now and then another value for an option."""
    players = random.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))[0]
    preset = PRESETS["kurkku" if random.random() < 0.18 else "standard"]
    options: dict[str, Any] = asdict(RassiRules()) | preset | {"players": players}
    for switch, share in {"duck": 0.12, "swaps": 0.03, "low_ace": 0.04, "comeback": 0.15}.items():
        options[switch] ^= random.random() < share
    for name, share, other in (
        ("jokers", 0.25, random.randint(0, 3)),
        ("limit", 0.2, random.choice([20, random.randint(10, 200)])),
        ("cards", 0.08, random.randint(6, 7)),
    ):
        options[name] = other if random.random() < share else options[name]
    if players > 7:
        options |= {"cards": 6, "jokers": max(options["jokers"], 2 if players == 9 else 0)}
    return RassiRules(**options)


TRAINING = Training(
    network=NETWORK,
    inputs=Inputs._make(map(compiled, NETWORK.inputs)),
    kernel=Kernel(legal, play, margin, payoff, outcome),
    critic=None,
    hands=flat.HANDS,
    private=(flat.HANDS, flat.THROWN),
    hidden=hidden,
    setting=setting,
    recipe=Recipe(
        rounds=6_400_000, branching=(1.0, 0.15), blunders=0.04, temperatures=(0.03, 0.005)
    ),
    search=Search(
        stages=range(8),
        window=1.5,
        rollouts=80,
        repeats=7,
        weighting=Weighting(temperature=0.015, slips=0.08, swaps=20),
        trust=0.55,
        least_gain=0.08,
    ),
)
