"""What training and search need from a game."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from pakka.bots.hard.encoding import Senses, State, Tally
from pakka.bots.hard.model import Reader
from pakka.games import find_game
from pakka.games.game import Scores
from pakka.games.options import Rules


class Kernel(NamedTuple):
    """A round's rules as compiled functions: a second copy of `pakka.games`, for speed alone."""

    legal: Callable[[State], Tally]
    play: Callable[[State, int], int]  # gives what the table saw: the action, or a turned-up rank
    margin: Callable[[State, int], float]  # a seat's result in a finished round, as in the arena
    payoff: Callable[[State, int], float]  # the same as tree search weighs it, from about -1 to 1
    outcome: Callable[[State, int], tuple[float, float]]  # what the network's two outputs predict


class Critic(NamedTuple):
    """A network that sees every hand, and so can cut a rollout short. Only training has one."""

    senses: Senses
    due: Callable[[State], bool]  # whether it judges this state
    sign: Callable[[State, int], int]  # turns the mover's outcome into that of a seat


class Slot(NamedTuple):
    """Where one hidden card goes."""

    place: int  # in the state; its tally gets the card
    ranks: Tally  # those that the public history allows there


class Hidden(NamedTuple):
    cards: Tally  # all that the mover has not seen; any beyond the slots are out of play
    slots: list[Slot]


@dataclass(frozen=True, slots=True)
class Recipe:
    rounds: int
    branching: float  # the share of decisions at which every legal move is tried
    blunders: float  # the share of random moves, which show the network what people may do
    temperatures: tuple[float, float]  # of self-play, at the start and at the end


@dataclass(frozen=True, slots=True)
class Kit:
    """What each game's package here provides, under the name `KIT`."""

    reader: Reader
    senses: Senses  # the reader's, compiled
    kernel: Kernel
    critic: Critic | None
    hands: int  # the place of the first hand in a state
    hidden: Callable[[State], Hidden]
    setting: Callable[[Random], tuple[Rules, Scores]]  # a random one to train in
    recipe: Recipe


def kit_of(game: str) -> Kit:
    module: Any = import_module(f"pakka.training.{find_game(game).name}")
    kit: Kit = module.KIT
    return kit
