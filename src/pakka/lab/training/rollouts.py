"""What moves are really worth: rollouts on deals that are weighted by how the others played.

A deal is an order of the whole deck. Two cards swap places at random, and the round is played
again from its start. The swap stands only if the seat would have seen all that it did see, and
then as often as makes each order as likely as the others' moves are under it (Metropolis's method).
"""

from collections.abc import Sequence
from math import log
from typing import Final, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pakka.bots.network.encoding import ACTION, LONGEST_ROUND, OVER, TURN, count, one
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.layout import VALUE
from pakka.bots.network.numpy_pass import Floats
from pakka.engine.cards import Card, Move
from pakka.engine.dealing import clockwise
from pakka.engine.position import Position, lone_round
from pakka.engine.record import RoundRecord
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.interface import Kernel, Weighting, training_of
from pakka.lab.training.layers import BUFFERS, Buffers, forward
from pakka.lab.training.memory import new_record
from pakka.lab.training.openings import MOST_CARDS
from pakka.lab.training.policy import Player, choose, softmax
from pakka.lab.training.rng import HALF_WORD, MULTIPLIER, Rng, below, fraction, without_lowest
from pakka.lab.training.sampling import Integers, copy

# For judging moves: the others play as the network does, but less surely, as a person might.
LIKE_A_PERSON: Final = Weighting(temperature=0.03, slips=0.05, swaps=100)
WARM_UP: Final = 20  # times the usual swaps come first, to forget the deal that the walk began at
# The share of the swaps within one seat's cards that are tried. They only change when it drew them,
# and would otherwise take most of the time.
REORDERING: Final = 0.2
NOBODY: Final = MOST_CARDS  # in place of a seat: the holder of the cards that were never drawn
UNLIKELY: Final = -1e6  # the logarithm of a chance that is below any real one
CACHE_BITS: Final = 14


class Walk(Protocol):
    """The walk from one order of the deck to the next."""

    rng: Rng
    undealt: Integers  # the state before the deal
    # These are by position in the deck, from the top.
    ranks: Integers
    places: Integers  # where in a state the card goes
    holders: Integers  # the seat whose hand it came to
    arrivals: Integers  # how many moves had been made by then
    hidden: Integers  # the positions that may swap: of the others' cards, and then of nobody's
    # These are by move.
    actions: Integers
    revealed: Integers  # what `Kernel.play` gave
    own_hands: Integers  # the seat's, before each move and after the last
    before: Integers  # the state, in which only the mover's own cards follow the swaps
    # These are by holder.
    unplayed: Integers  # Counts
    likelihoods: Floats  # the logarithm of the chance of all its moves
    # A hash table of the same for one move, by the move and the mover's cards.
    cached_keys: NDArray[np.uint64]
    cached_likelihoods: Floats
    state: Integers
    branch: Integers
    net: Buffers


class Setup(NamedTuple):
    cards: int
    placed: int  # the cards after these are out of play
    drawn: int  # the cards after these are still in the stock
    others_cards: int  # how many came to the others' hands
    moves: int
    hands: int  # the place of the first hand in a state
    private: tuple[int, ...]  # as in `Training`
    seat: int  # as the state numbers it
    weighting: Weighting
    output: int  # which of the two numbers of `Kernel.outcome` is the result


class Rollouts:
    """The round's results for the seat in turn, if every seat plays on as the network would.

    With `UTILITY` as the `output`, a result is what the round does for the match.
    """

    def __init__(
        self,
        position: Position,
        weights: Floats,
        rng: Rng,
        weighting: Weighting = LIKE_A_PERSON,
        output: int = VALUE,
    ) -> None:
        self._training, self._weights, self._rng = training_of(position.game.name), weights, rng
        self._setup, self._walk = _start(position, weighting, output)
        self._started = False

    def play(self, moves: Sequence[Move], rollouts: int) -> Floats:
        """More results, in the game's points, by rollout and by move. A rollout has one deal."""
        training, setup, walk = self._training, self._setup, self._walk
        kernel, inputs = training.kernel, training.inputs
        actions = np.array([ACTION[move] for move in moves])
        results = np.zeros((rollouts, len(moves)), np.float32)
        walk.rng[:] = self._rng
        _roll_out(kernel, inputs, self._weights, setup, walk, self._started, actions, results)
        self._rng[:], self._started = walk.rng, True
        return results * training.network.unit


def roll_out(
    position: Position, moves: Sequence[Move], weights: Floats, rollouts: int, rng: Rng
) -> Floats:
    """The moves' margins in this round, by rollout and by move."""
    return Rollouts(position, weights, rng).play(moves, rollouts)


def _start(position: Position, weighting: Weighting, output: int) -> tuple[Setup, Walk]:
    """At the position's own deal, which is one that fits."""
    training, view = training_of(position.game.name), position.view(position.turn)
    dealt = RoundRecord(position.deck, ())
    first = lone_round(
        position.game, position.rules, position.playing, view.dealer, dealt, 1, None, position.state
    )
    state = training.network.known(first_view := first.view(first.turn))
    seats = len(position.playing)
    places = [
        training.hands + (state[TURN] + card) % seats
        for card in range(seats * len(first_view.hand))
    ]
    places += sorted({slot.place for slot in training.hidden(state).slots} - set(places))[::-1]
    state[training.hands + state[TURN]] = 0

    walk = _new_walk(len(state))
    walk.undealt[:], walk.places[: len(places)] = np.array(state), places
    walk.ranks[: len(position.deck)] = [ACTION[card] for card in position.deck]
    walk.actions[: len(position.moves)] = [ACTION[move] for move in position.moves]
    _note_holders(walk, first, position, state[TURN])
    seat = training.network.known(view)[TURN]
    cards, moves = len(position.deck), len(position.moves)
    drawn = cards - len(position.round.stock)
    others = [card for card in range(drawn) if walk.holders[card] not in (seat, NOBODY)]
    walk.hidden[: len(others) + cards - drawn] = [*others, *range(drawn, cards)]
    walk.likelihoods[:] = UNLIKELY  # so that the first swap that fits stands
    sizes = cards, len(places), drawn, len(others), moves
    return Setup(*sizes, training.hands, training.private, seat, weighting, output), walk


def _new_walk(state_size: int) -> Walk:
    by_move, by_card, flat = ((np.int64, size) for size in (LONGEST_ROUND, MOST_CARDS, state_size))
    walk: Walk = new_record(
        **dict.fromkeys(("undealt", "state", "branch"), flat),
        **dict.fromkeys(("ranks", "places", "holders", "arrivals", "hidden"), by_card),
        **dict.fromkeys(("actions", "revealed", "own_hands"), by_move),
        before=(np.int64, (LONGEST_ROUND, state_size)),
        unplayed=(np.int64, NOBODY + 1),
        likelihoods=(np.float32, NOBODY + 1),
        cached_keys=(np.uint64, 1 << CACHE_BITS),
        cached_likelihoods=(np.float32, 1 << CACHE_BITS),
        rng=(np.uint64, (1,)),
        net=BUFFERS,
    )
    return walk


def _note_holders(walk: Walk, first: Position, position: Position, first_seat: int) -> None:
    """`first` is the round at its deal, and `first_seat` a state's number for its seat in turn."""
    seats = clockwise(position.playing, position.round.dealer + 1)
    came = _arrivals(first, position.moves)
    walk.holders[:] = NOBODY
    for index, card in enumerate(position.deck):
        if card in came:
            seat, walk.arrivals[index] = came[card]
            walk.holders[index] = (first_seat + seats.index(seat)) % len(seats)
        if card in position.round.stock or (card in came and card not in position.moves):
            walk.unplayed[walk.holders[index]] += one(ACTION[card])


def _arrivals(first: Position, moves: Sequence[Move]) -> dict[Card, tuple[int, int]]:
    """For each card that came to a hand: whose it was, and how many moves had been made."""
    came: dict[Card, tuple[int, int]] = {}
    position = first
    for made in range(len(moves) + 1):
        position = position.play(moves[made - 1]) if made else first
        for seat, hand in enumerate(position.round.hands):
            came |= {card: (seat, made) for card in hand if card not in came}
    return came


@compiled
def _roll_out(
    kernel: Kernel,
    inputs: Inputs,
    weights: Floats,
    setup: Setup,
    walk: Walk,
    started: bool,
    actions: Integers,
    results: Floats,
) -> None:
    if not started:
        _note_what_was_seen(kernel, setup, walk)
    player, branch = Player(weights, 0.0), walk.branch
    for rollout in range(len(results)):
        for _ in range(setup.weighting.swaps * (1 if started or rollout else WARM_UP)):
            _try_a_swap(kernel, inputs, weights, setup, walk)
        _shuffle_stock(setup, walk)
        _fits(kernel, setup, walk)
        for column in range(len(actions)):
            copy(walk.state, branch)
            kernel.play(branch, actions[column])
            while branch[TURN] != OVER:
                kernel.play(branch, choose(kernel, inputs, player, branch, walk.rng, walk.net))
            results[rollout, column] = kernel.outcome(branch, setup.seat)[setup.output]


@inlined
def _deal(setup: Setup, walk: Walk) -> None:
    copy(walk.undealt, walk.state)
    for card in range(setup.placed):
        walk.state[walk.places[card]] += one(walk.ranks[card])


@inlined
def _shuffle_stock(setup: Setup, walk: Walk) -> None:
    """No move so far depended on its order, so every order is as likely."""
    for card in range(setup.drawn, setup.placed):
        other = card + below(walk.rng, setup.cards - card)
        walk.ranks[card], walk.ranks[other] = walk.ranks[other], walk.ranks[card]


@inlined
def _note_what_was_seen(kernel: Kernel, setup: Setup, walk: Walk) -> None:
    _deal(setup, walk)
    for move in range(setup.moves):
        copy(walk.state, walk.before[move])
        walk.own_hands[move] = walk.state[setup.hands + setup.seat]
        walk.revealed[move] = kernel.play(walk.state, walk.actions[move])
    walk.own_hands[setup.moves] = walk.state[setup.hands + setup.seat]


@compiled
def _fits(kernel: Kernel, setup: Setup, walk: Walk) -> bool:
    """Play the round again. Whether every move is legal, and the seat sees what it saw."""
    _deal(setup, walk)
    state, own = walk.state, setup.hands + setup.seat
    for move in range(setup.moves):
        action = walk.actions[move]
        if state[own] != walk.own_hands[move] or not count(kernel.legal(state), action):
            return False
        for first in setup.private:
            walk.before[move, first + state[TURN]] = state[first + state[TURN]]
        if kernel.play(state, action) != walk.revealed[move]:
            return False
    return bool(state[own] == walk.own_hands[setup.moves])


@inlined
def _try_a_swap(kernel: Kernel, inputs: Inputs, weights: Floats, setup: Setup, walk: Walk) -> None:
    ranks, unplayed = walk.ranks, walk.unplayed
    card = walk.hidden[below(walk.rng, setup.others_cards)]
    other = walk.hidden[below(walk.rng, setup.others_cards + setup.cards - setup.drawn)]
    if not _is_worth_trying(walk, card, other):
        return
    giver, taker = walk.holders[card], walk.holders[other]
    ranks[card], ranks[other] = ranks[other], ranks[card]
    if _fits(kernel, setup, walk) and _stands(kernel, inputs, weights, setup, walk, giver, taker):
        unplayed[giver] += one(ranks[card]) - one(ranks[other])
        unplayed[taker] += one(ranks[other]) - one(ranks[card])
    else:
        ranks[card], ranks[other] = ranks[other], ranks[card]


@inlined
def _is_worth_trying(walk: Walk, card: int, other: int) -> bool:
    """A swap must change something, and cannot take from a seat a card that it has played."""
    giver, taker = walk.holders[card], walk.holders[other]
    if walk.ranks[card] == walk.ranks[other]:
        return False
    if giver == taker:
        return walk.arrivals[card] != walk.arrivals[other] and fraction(walk.rng) < REORDERING
    can_give = count(walk.unplayed[giver], walk.ranks[card]) > 0
    return can_give and count(walk.unplayed[taker], walk.ranks[other]) > 0


@inlined
def _stands(
    kernel: Kernel,
    inputs: Inputs,
    weights: Floats,
    setup: Setup,
    walk: Walk,
    giver: int,
    taker: int,
) -> bool:
    """Metropolis's test, on the moves of the two seats whose cards have changed."""
    needed = log(1 - fraction(walk.rng)) + walk.likelihoods[giver]
    needed += walk.likelihoods[taker] if taker not in (giver, NOBODY) else 0
    givers = takers = 0.0
    for move in range(setup.moves - 1, -1, -1):
        seat = walk.before[move, TURN]
        if seat in (giver, taker):
            likelihood = _likelihood(kernel, inputs, weights, setup, walk, move)
            givers += likelihood if seat == giver else 0
            takers += likelihood if seat != giver else 0
            if givers + takers < needed:  # each further move could only lower the sum
                return False
    walk.likelihoods[taker], walk.likelihoods[giver] = takers, givers
    return True


@inlined
def _likelihood(
    kernel: Kernel, inputs: Inputs, weights: Floats, setup: Setup, walk: Walk, move: int
) -> float:
    """The logarithm of a move's chance. Most hands come up again and again, so it is cached."""
    state, key = walk.before[move], np.uint64(move + 1) * MULTIPLIER
    for first in setup.private:
        key = (key ^ key >> HALF_WORD ^ np.uint64(state[first + state[TURN]])) * MULTIPLIER
    slot = key >> np.uint64(64 - CACHE_BITS)
    if walk.cached_keys[slot] != key:
        chance = _chance(kernel, inputs, weights, setup, walk, move)
        walk.cached_keys[slot], walk.cached_likelihoods[slot] = key, log(chance)
    return float(walk.cached_likelihoods[slot])


@inlined
def _chance(
    kernel: Kernel, inputs: Inputs, weights: Floats, setup: Setup, walk: Walk, move: int
) -> float:
    state, net, slips = walk.before[move], walk.net, setup.weighting.slips
    legal = kernel.legal(state)
    if not without_lowest(legal):
        return 1.0
    moves, line = forward(inputs, weights, state, legal, net), 0
    softmax(net, moves, setup.weighting.temperature)
    while net.actions[line] != walk.actions[move]:
        line += 1
    return float((1 - slips) * net.chances[line] + slips / moves)
