"""A game's trained network, with what it needs to read a view."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

import numpy as np

from pakka.bots.hard.encoding import ACTION, Senses, State
from pakka.bots.hard.network import UTILITY, VALUE, Floats, weigh
from pakka.cards import Move
from pakka.games import View, find_game


@dataclass(frozen=True, slots=True)
class Reader:
    """What each game's `hard` package provides, under the name `READER`."""

    known: Callable[..., State]  # from the view of the seat to move
    senses: Senses
    unit: float  # the game's points in one unit of the network's value
    shipped: Path  # the weights


@dataclass(frozen=True, slots=True)
class Model:
    reader: Reader
    weights: Floats
    value_error: float

    def utilities(self, view: View) -> dict[Move, float]:
        """What each legal move does for the match. Only their order means anything."""
        return self._outputs(view, UTILITY)

    def values(self, view: View) -> dict[Move, float]:
        """What each legal move is worth in this round, in the game's points."""
        return self._outputs(view, VALUE)

    def _outputs(self, view: View, head: int) -> dict[Move, float]:
        if not view.legal_moves:
            return {}
        actions = sorted({ACTION[move] for move in view.legal_moves})
        outputs = weigh(self.weights, self.reader.senses, self.reader.known(view), actions)
        by_action = dict(zip(actions, (outputs[:, head] * self.reader.unit).tolist(), strict=True))
        return {move: by_action[ACTION[move]] for move in view.legal_moves}


def reader_of(game: str) -> Reader:
    reader: Reader = import_module(f"pakka.bots.{find_game(game).name}.hard").READER
    return reader


def load_model(game: str, file: Path) -> Model:
    with np.load(file) as saved:
        weights = saved["weights"].astype(np.float32)
        return Model(reader_of(game), weights, float(saved["value_error"]))


@cache
def shipped_model(game: str) -> Model:
    return load_model(game, reader_of(game).shipped)
