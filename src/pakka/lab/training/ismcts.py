"""The baseline `ismcts:N`: single-observer information-set Monte Carlo tree search.

Each iteration deals the hidden cards afresh, descends one shared tree by UCB among the moves that
this deal allows, adds a node, and plays the round out at random. Every seat plays for itself.
"""

from math import log, sqrt
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pakka.bots import BuiltInBot
from pakka.bots.network.encoding import (
    ACTION,
    ACTIONS,
    LONGEST_ROUND,
    OVER,
    TURN,
    Counts,
    FlatRound,
    one,
)
from pakka.engine.cards import Move
from pakka.engine.view import View
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.interface import Kernel, training_of
from pakka.lab.training.rng import Rng, lowest, pick, rng_for, without_lowest
from pakka.lab.training.sampling import HiddenDeal, first_deal, redeal

EXPLORATION: Final = 0.7
ROOT: Final = 0  # never a child, so it also stands for "no child yet"
VISITS, TOTAL, OFFERS = range(3)  # offers: how often the node's move was legal


class Tree(NamedTuple):
    children: NDArray[np.int32]  # by node and action
    statistics: NDArray[np.float64]  # by node
    path: NDArray[np.int64]  # the node and the seat of each move of this descent


class Ismcts(BuiltInBot):
    def __init__(self, iterations: int, seed: int) -> None:
        super().__init__(f"ismcts:{iterations}", seed)
        self._iterations = iterations
        self._rng = rng_for(seed, "ismcts")

    def with_seed(self, seed: int) -> "Ismcts":
        return Ismcts(self._iterations, seed)

    def _decide(self, view: View) -> Move:
        moves = {ACTION[move]: move for move in reversed(view.legal_moves)}
        if len(moves) == 1:
            return view.legal_moves[0]
        training = training_of(view.game)
        known = training.network.known(view)
        deal = first_deal(known, training.hidden(known), self._rng)
        nodes = 2 * self._iterations + 1  # an iteration adds a move, and perhaps a turned-up card
        tree = Tree(
            np.zeros((nodes, ACTIONS), np.int32),
            np.zeros((nodes, 3)),
            np.zeros((LONGEST_ROUND, 2), np.int64),
        )
        _search(training.kernel, deal, tree, self._iterations, self._rng, deal.known.copy())
        tried = tree.statistics[tree.children[ROOT]]
        return moves[max(moves, key=lambda action: (tried[action, VISITS], tried[action, TOTAL]))]


@compiled
def play_out(kernel: Kernel, state: FlatRound, rng: Rng) -> int:
    """Finish the round with random moves, and count them."""
    moves = 0
    while state[TURN] != OVER:
        kernel.play(state, pick(rng, kernel.legal(state)))
        moves += 1
    return moves


@compiled
def _search(
    kernel: Kernel, deal: HiddenDeal, tree: Tree, iterations: int, rng: Rng, state: FlatRound
) -> None:
    nodes = 1
    for _ in range(iterations):
        redeal(deal, rng, state)
        node, depth, grown = ROOT, 0, nodes
        while state[TURN] != OVER and nodes == grown:
            action = _select(tree, node, kernel.legal(state), rng)
            node, nodes = _child(tree, node, action, nodes)
            tree.path[depth, 0], tree.path[depth, 1] = node, state[TURN]
            depth += 1
            seen = kernel.play(state, action)
            if seen != action:
                node, nodes = _child(tree, node, seen, nodes)
        play_out(kernel, state, rng)
        for step in range(depth):
            node = tree.path[step, 0]
            tree.statistics[node, VISITS] += 1
            tree.statistics[node, TOTAL] += kernel.payoff(state, tree.path[step, 1])


@inlined
def _child(tree: Tree, node: int, action: int, nodes: int) -> tuple[int, int]:
    """The child, made if need be, and the number of nodes after that."""
    if tree.children[node, action] == ROOT:
        tree.children[node, action] = nodes
        tree.statistics[nodes, OFFERS] = 1
        nodes += 1
    return tree.children[node, action], nodes


@inlined
def _select(tree: Tree, node: int, legal: Counts, rng: Rng) -> int:
    """An untried move if there is one, and else the one with the highest upper bound."""
    if without_lowest(legal) == 0:
        return lowest(legal)
    untried, best, highest = 0, 0, -1e9
    while legal:
        action, legal = lowest(legal), without_lowest(legal)
        child = tree.children[node, action]
        if child == ROOT:
            untried += one(action)
            continue
        tree.statistics[child, OFFERS] += 1
        visits, offers = tree.statistics[child, VISITS], tree.statistics[child, OFFERS]
        bound = tree.statistics[child, TOTAL] / visits + EXPLORATION * sqrt(log(offers) / visits)
        if bound > highest:
            best, highest = action, bound
    return pick(rng, untried) if untried else best
