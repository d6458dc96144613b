"""A game's trained network, with what it needs to read a view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Generic

from pakka.bots import Ratings
from pakka.bots.network.encoding import ACTION, FlatRound
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.layout import UTILITY, VALUE, ActiveRows, active_rows
from pakka.bots.network.plain_pass import PlainPass
from pakka.bots.network.weights import read_array
from pakka.engine.cards import Move
from pakka.engine.registry import Part, find_game
from pakka.engine.view import View, ViewT


@dataclass(frozen=True, slots=True)
class Network(Generic[ViewT]):
    """A game's `network` part."""

    known: Callable[[ViewT], FlatRound]  # from the view of the seat to move
    inputs: Inputs
    unit: float  # the game's points in one unit of the network's value
    weights_file: Path
    # How many times the usual points hang on this choice. The values err in proportion.
    stake: Callable[[ViewT], int]
    # The values' error is measured apart for each kind of position, numbered from 0.
    stage: Callable[[ViewT], int]
    stages: int
    # Leaves out of the rated moves those that `hard` never makes, whatever its weights say.
    narrow: Callable[[ViewT, Ratings], Ratings] = lambda _view, ratings: ratings


NETWORK_PART: Part[Network[View]] = Part("network")


@dataclass(frozen=True, slots=True)
class Model:
    """A network with its weights."""

    network: Network[View]
    forward: Callable[[ActiveRows], list[list[float]]]
    # By stage: the root mean square error of the gap between the two best moves' values.
    value_errors: Sequence[float]

    def rate(self, view: View) -> Ratings:
        """How `hard` plays with these weights."""
        return self.network.narrow(view, self.utilities(view))

    def utilities(self, view: View) -> dict[Move, float]:
        """What each legal move does for the match. The scale is about that of `values`."""
        return self.utilities_and_values(view)[0]

    def values(self, view: View) -> dict[Move, float]:
        """The expected margin in this round after each legal move, if `hard` plays every seat.

        It is in the game's points, and higher is better. Cards of one rank have one value.
        """
        return self.utilities_and_values(view)[1]

    def utilities_and_values(self, view: View) -> tuple[dict[Move, float], dict[Move, float]]:
        """Both from one pass of the network."""
        if not view.legal_moves:
            return {}, {}
        network, actions = self.network, sorted({ACTION[move] for move in view.legal_moves})
        outputs = self.forward(active_rows(network.inputs, network.known(view), actions))
        by_action = dict(zip(actions, outputs, strict=True))
        utilities, values = (
            {move: by_action[ACTION[move]][head] * network.unit for move in view.legal_moves}
            for head in (UTILITY, VALUE)
        )
        return utilities, values


@cache
def shipped_model(game_name: str) -> Model:
    network = NETWORK_PART.of(find_game(game_name))
    forward = fastest_pass(read_array(network.weights_file, "weights"))
    return Model(network, forward, read_array(network.weights_file, "value_errors"))


def fastest_pass(weights: Sequence[float]) -> Callable[[ActiveRows], list[list[float]]]:
    if find_spec("numpy") is None:
        return PlainPass(weights)
    from pakka.bots.network.numpy_pass import NumpyPass

    return NumpyPass(weights)
