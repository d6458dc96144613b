"""What moves are really worth: rollouts on deals that are weighted by how the others played.

A deal is an order of the whole deck. Two cards swap places at random, and the round is played
again from its start. The swap stands only if the seat would have seen all that it did see, and
then as often as makes each order as likely as the others' moves are under it (Metropolis's method).
"""

from collections.abc import Sequence
from math import log
from typing import Final, NamedTuple, Protocol

import numpy as np

from pakka.bots.network.encoding import ACTION, ACTIONS, LONGEST_ROUND, OVER, TURN, count, one
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.layout import VALUE
from pakka.bots.network.numpy_pass import Floats
from pakka.engine.cards import Move
from pakka.engine.position import Position, lone_round
from pakka.engine.record import RoundRecord
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.interface import Kernel, Weighting, training_of
from pakka.lab.training.layers import BUFFERS, Buffers, forward
from pakka.lab.training.memory import layout, new_record
from pakka.lab.training.openings import MOST_CARDS
from pakka.lab.training.policy import Player, choose, softmax
from pakka.lab.training.rng import Rng, below, fraction, without_lowest
from pakka.lab.training.sampling import Integers, copy

# For judging moves: the others play as the network does, but less surely, as a person might.
LIKE_A_PERSON: Final = Weighting(temperature=0.03, slips=0.05, swaps=100)
WARM_UP: Final = 20  # times the usual swaps come first, to forget the deal that the walk began at


class Replay(Protocol):
    """The round so far on one order of the deck, with a line for each move."""

    hands: Integers  # of the seat that made it
    likelihoods: Floats  # the logarithm of its chance


class Walk(Protocol):
    """The walk from one order of the deck to the next."""

    rng: Rng
    undealt: Integers  # the state before the deal
    ranks: Integers  # of the deck's cards, from the top
    places: Integers  # where each goes
    actions: Integers  # that have been made
    revealed: Integers  # what `Kernel.play` gave for each
    own_hands: Integers  # the seat's, before each and after the last
    current: Replay
    tried: Replay
    state: Integers
    branch: Integers
    net: Buffers


class Setup(NamedTuple):
    cards: int
    placed: int  # the cards after these are out of play
    drawn: int  # the cards after these are still in the stock
    moves: int
    hands: int  # the place of the first hand in a state
    seat: int  # as the state numbers it
    weighting: Weighting
    output: int  # which of the two numbers of `Kernel.outcome` is the result


def roll_out(
    position: Position,
    moves: Sequence[Move],
    weights: Floats,
    rollouts: int,
    rng: Rng,
    weighting: Weighting = LIKE_A_PERSON,
    output: int = VALUE,
) -> Floats:
    """The round's result for the seat in turn, in the game's points, by rollout and by move.

    Every seat plays on as the network would. The moves of one rollout share their deal.
    With `UTILITY` as the `output`, a result is what the round does for the match.
    """
    training, (setup, walk) = (
        training_of(position.game.name),
        _start(position, rng, weighting, output),
    )
    actions = np.array([ACTION[move] for move in moves])
    results = np.zeros((rollouts, len(moves)), np.float32)
    _roll_out(training.kernel, training.inputs, weights, setup, walk, actions, results)
    rng[:] = walk.rng
    return results * training.network.unit


def _start(position: Position, rng: Rng, weighting: Weighting, output: int) -> tuple[Setup, Walk]:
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

    by_move, by_card, flat = ((np.int64, size) for size in (LONGEST_ROUND, MOST_CARDS, len(state)))
    replay = layout(hands=by_move, likelihoods=(np.float32, LONGEST_ROUND))
    walk: Walk = new_record(
        **dict.fromkeys(("undealt", "state", "branch"), flat),
        **dict.fromkeys(("actions", "revealed", "own_hands"), by_move),
        ranks=by_card,
        places=by_card,
        current=replay,
        tried=replay,
        rng=(np.uint64, (1,)),
        net=BUFFERS,
    )
    walk.rng[:], walk.undealt[:], walk.places[: len(places)] = rng, np.array(state), places
    walk.ranks[: len(position.deck)] = [ACTION[card] for card in position.deck]
    walk.actions[: len(position.moves)] = [ACTION[move] for move in position.moves]
    seat = training.network.known(view)[TURN]
    cards, moves = len(position.deck), len(position.moves)
    drawn = cards - len(position.round.stock)
    return Setup(cards, len(places), drawn, moves, training.hands, seat, weighting, output), walk


@compiled
def _roll_out(
    kernel: Kernel,
    inputs: Inputs,
    weights: Floats,
    setup: Setup,
    walk: Walk,
    actions: Integers,
    results: Floats,
) -> None:
    _note_what_was_seen(kernel, setup, walk)
    player, branch = Player(weights, 0.0), walk.branch
    for rollout in range(len(results)):
        for _ in range(setup.weighting.swaps * (1 if rollout else WARM_UP)):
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
        walk.own_hands[move] = walk.state[setup.hands + setup.seat]
        walk.revealed[move] = kernel.play(walk.state, walk.actions[move])
        # Below any real one, so that the first swap that fits stands.
        walk.current.likelihoods[move] = log(setup.weighting.slips / ACTIONS)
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
        if kernel.play(state, action) != walk.revealed[move]:
            return False
    return bool(state[own] == walk.own_hands[setup.moves])


@inlined
def _try_a_swap(kernel: Kernel, inputs: Inputs, weights: Floats, setup: Setup, walk: Walk) -> None:
    ranks, one_card, other = walk.ranks, below(walk.rng, setup.drawn), below(walk.rng, setup.cards)
    if ranks[one_card] == ranks[other]:
        return
    ranks[one_card], ranks[other] = ranks[other], ranks[one_card]
    if _fits(kernel, setup, walk) and log(1 - fraction(walk.rng)) <= _gain(
        kernel, inputs, weights, setup, walk
    ):
        copy(walk.tried.hands, walk.current.hands)
        copy(walk.tried.likelihoods, walk.current.likelihoods)
    else:
        ranks[one_card], ranks[other] = ranks[other], ranks[one_card]


@inlined
def _gain(kernel: Kernel, inputs: Inputs, weights: Floats, setup: Setup, walk: Walk) -> float:
    """The logarithm of how much likelier the others' moves are on the order that is tried."""
    _deal(setup, walk)
    state, current, tried = walk.state, walk.current, walk.tried
    gain, changed = 0.0, 0  # a bit for each seat whose cards have differed
    for move in range(setup.moves):
        seat, action = state[TURN], walk.actions[move]
        tried.hands[move], tried.likelihoods[move] = (
            state[setup.hands + seat],
            current.likelihoods[move],
        )
        changed |= 1 << seat if tried.hands[move] != current.hands[move] else 0
        if changed >> seat & 1 and seat != setup.seat:
            tried.likelihoods[move] = log(_chance(kernel, inputs, weights, setup, walk, action))
            gain += tried.likelihoods[move] - current.likelihoods[move]
        kernel.play(state, action)
    return gain


@inlined
def _chance(
    kernel: Kernel, inputs: Inputs, weights: Floats, setup: Setup, walk: Walk, action: int
) -> float:
    legal, net, slips = kernel.legal(walk.state), walk.net, setup.weighting.slips
    if not without_lowest(legal):
        return 1.0
    moves, line = forward(inputs, weights, walk.state, legal, net), 0
    softmax(net, moves, setup.weighting.temperature)
    while net.actions[line] != action:
        line += 1
    return float((1 - slips) * net.chances[line] + slips / moves)
