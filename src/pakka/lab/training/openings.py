"""Fresh rounds for the kernels to play."""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from pakka.bots.network.encoding import TURN, FlatRound, one
from pakka.engine.cards import JOKERS, PACK
from pakka.engine.options import Rules
from pakka.engine.position import opening
from pakka.engine.registry import find_game
from pakka.engine.state import MatchState
from pakka.lab.training.compiling import compiled
from pakka.lab.training.interface import training_of
from pakka.lab.training.rng import Rng, below
from pakka.lab.training.sampling import Integers, copy, ranks_in

MOST_CARDS: Final = len(PACK) + len(JOKERS)


class Openings(NamedTuple):
    """Rounds before their deal, a line for each."""

    states: Integers
    ranks: Integers  # of the cards in the pack
    places: Integers  # where they go
    sizes: Integers  # how many there are, and how many of them are dealt or stacked


def openings(game_name: str, settings: Iterable[tuple[Rules, MatchState]]) -> Openings:
    """A round for each setting. No seat may be out."""
    game, training = find_game(game_name), training_of(game_name)
    lines = []
    for rules, start in settings:
        position = opening(game, rules, len(start.scores) - 1, game.pack(rules), start)
        state = training.network.known(position.view(position.turn))
        hidden, own = training.hidden(state), training.hands + state[TURN]
        hand, state[own] = ranks_in(state[own]), 0
        ranks = ranks_in(hidden.cards) + hand
        places = [slot.place for slot in hidden.slots] + [own] * len(hand)
        lines.append((state, _padded(ranks), _padded(places), (len(ranks), len(places))))
    return Openings(*(np.array(column, np.int64) for column in zip(*lines, strict=True)))


def standard_opening(game_name: str) -> Openings:
    """The first round of a match by the default rules."""
    game = find_game(game_name)
    rules = game.rules({})
    return openings(game_name, [(rules, game.first_state(rules))])


def _padded(numbers: list[int]) -> list[int]:
    return numbers + [0] * (MOST_CARDS - len(numbers))


@compiled
def deal(openings: Openings, rng: Rng, state: FlatRound, spare: FlatRound) -> int:
    """Deal one of the openings into `state`, and give its line. The pack is shuffled in `spare`."""
    line = below(rng, len(openings.states))
    copy(openings.states[line], state)
    cards = openings.sizes[line, 0]
    for card in range(cards):
        spare[card] = openings.ranks[line, card]
    for card in range(openings.sizes[line, 1]):
        drawn = card + below(rng, cards - card)
        state[openings.places[line, card]] += one(spare[drawn])
        spare[drawn] = spare[card]
    return line
