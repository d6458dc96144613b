"""What training and search need from a game."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple

from pakka.bots import Ratings
from pakka.bots.network.encoding import Counts, FlatRound
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.model import Network
from pakka.engine.options import Rules
from pakka.engine.registry import Part, find_game
from pakka.engine.state import MatchState
from pakka.engine.view import View, ViewT


class Kernel(NamedTuple):
    """A round's rules as compiled functions: a second copy of `rules/`, for speed alone."""

    legal: Callable[[FlatRound], Counts]
    play: Callable[[FlatRound, int], int]  # gives the action, or the rank that it turned up
    # The rest take a finished round and a seat.
    margin: Callable[[FlatRound, int], float]  # its result, as in the arena
    payoff: Callable[[FlatRound, int], float]  # what tree search maximises, from about -1 to 1
    outcome: Callable[[FlatRound, int], tuple[float, float]]  # what the network's outputs predict


class Critic(NamedTuple):
    """A network that sees every hand, and so can cut a rollout short. Only training has one."""

    inputs: Inputs
    due: Callable[[FlatRound], bool]  # whether it judges this state
    sign: Callable[[FlatRound, int], int]  # turns the mover's outcome into that of a seat


class Slot(NamedTuple):
    """Where one hidden card goes."""

    place: int  # the index of the Counts that get the card
    ranks: Counts  # those that the public history allows there


class Hidden(NamedTuple):
    cards: Counts  # all that the mover has not seen; any beyond the slots are out of play
    slots: list[Slot]


class Recipe(NamedTuple):
    rounds: int
    # The share of decisions at which every legal move is tried: of close ones, and of clear ones.
    branching: tuple[float, float]
    blunders: float  # the share of random moves, which show the network what people may do
    temperatures: tuple[float, float]  # of self-play, at the start and at the end


class Weighting(NamedTuple):
    """How rollouts read the others' moves. The lower the first two, the more surely."""

    temperature: float  # a move that the network rates this much worse is e times less likely
    slips: float  # the share of their moves that is taken to be random
    swaps: int  # of two cards in the deck, that are tried between two rollouts


@dataclass(frozen=True, slots=True)
class Search(Generic[ViewT]):
    """How `expert` thinks."""

    stages: range  # the network's, in which rollouts know better than it does
    window: float  # a move is tried if it is rated within so many value errors of `hard`'s
    rollouts: int  # for each move, before those that have fallen behind are dropped
    repeats: int  # how many times that is done, at most
    weighting: Weighting
    trust: float  # the rollouts' share in a move's score; the rest is the network's rating
    least_gain: float  # in points at the usual stake: what is worth more thought, or another move
    # Leaves out of the rated moves those that it never makes, whatever the rollouts say.
    narrow: Callable[[ViewT, Ratings], Ratings] = lambda _view, ratings: ratings


@dataclass(frozen=True, slots=True)
class Training(Generic[ViewT]):
    """A game's `training` part."""

    network: Network[ViewT]
    inputs: Inputs  # the network's, compiled
    kernel: Kernel
    critic: Critic | None
    hands: int  # the place of the first hand in a state
    private: tuple[int, ...]  # where seat 0's hidden cards are; seat n's are n places on
    hidden: Callable[[FlatRound], Hidden]
    setting: Callable[[Random], tuple[Rules, MatchState]]  # a random one to train in
    recipe: Recipe
    search: Search[ViewT]


TRAINING_PART: Part[Training[View]] = Part("training")


def training_of(game: str) -> Training[View]:
    return TRAINING_PART.of(find_game(game))
