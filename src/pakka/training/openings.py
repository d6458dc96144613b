"""Fresh rounds for the kernels to play."""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from pakka.bots.hard.encoding import TURN, State, one
from pakka.cards import JOKERS, PACK
from pakka.games import find_game
from pakka.games.game import Scores, Standing
from pakka.games.options import Rules
from pakka.training.compiling import compiled
from pakka.training.dice import Dice, below
from pakka.training.kit import kit_of
from pakka.training.sampling import Integers, copy, ranks_in

MOST_CARDS: Final = len(PACK) + len(JOKERS)


class Openings(NamedTuple):
    """Rounds before their deal, a line for each."""

    states: Integers
    ranks: Integers  # of the cards in the pack
    places: Integers  # where they go
    sizes: Integers  # how many there are, and how many of them are dealt or stacked


def openings(game_name: str, settings: Iterable[tuple[Rules, Scores]]) -> Openings:
    game, kit = find_game(game_name), kit_of(game_name)
    lines = []
    for rules, scores in settings:
        seats = game.still_in(rules, scores)
        round = game.deal(rules, seats, seats[-1], game.pack(rules))
        state = kit.reader.known(game.view(round, Standing(1, scores, (), None), round.turn))
        hidden, own = kit.hidden(state), kit.hands + state[TURN]
        hand, state[own] = ranks_in(state[own]), 0
        ranks = ranks_in(hidden.cards) + hand
        places = [slot.place for slot in hidden.slots] + [own] * len(hand)
        lines.append((state, _padded(ranks), _padded(places), (len(ranks), len(places))))
    return Openings(*(np.array(column, np.int64) for column in zip(*lines, strict=True)))


def standard_opening(game_name: str) -> Openings:
    """The first round of a match by the default rules."""
    game = find_game(game_name)
    rules = game.rules({})
    return openings(game_name, [(rules, (0,) * game.seats(rules))])


def _padded(numbers: list[int]) -> list[int]:
    return numbers + [0] * (MOST_CARDS - len(numbers))


@compiled
def deal(openings: Openings, dice: Dice, state: State, spare: State) -> None:
    """Deal one of the openings into `state`. The pack is shuffled in `spare`, another state."""
    line = below(dice, len(openings.states))
    copy(openings.states[line], state)
    cards = openings.sizes[line, 0]
    for card in range(cards):
        spare[card] = openings.ranks[line, card]
    for card in range(openings.sizes[line, 1]):
        drawn = card + below(dice, cards - card)
        state[openings.places[line, card]] += one(spare[drawn])
        spare[drawn] = spare[card]
