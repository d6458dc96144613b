"""Weights from a user's file, which may hold anything."""

import math
from functools import cache
from pathlib import Path

from pakka.bots import Ratings
from pakka.bots.network.layout import WIDTH, table_rows
from pakka.bots.network.model import NETWORK_PART, Model, fastest_pass
from pakka.bots.network.weights import read_array
from pakka.engine.errors import PakkaError
from pakka.engine.match import new_match
from pakka.engine.record.files import file_error
from pakka.engine.registry import find_game
from pakka.engine.view import View


class OwnWeights:
    """The strategy of `hard`, with the weights in a file."""

    def __init__(self, file: Path) -> None:
        try:
            weights = read_array(file, "weights")
            self._forward = fastest_pass(weights)
        except OSError as error:
            raise file_error(error, file) from None
        except Exception:  # a damaged archive fails in many ways
            raise PakkaError("not_weights", path=str(file)) from None
        self._file, self._size, self._finite = file, len(weights), math.isfinite(sum(weights))

    def check_fit(self, game_name: str) -> None:
        if self._size != _weights_needed(game_name) or not self._finite:
            raise PakkaError("weights_do_not_fit", path=str(self._file), game=game_name)

    def __call__(self, view: View) -> Ratings:
        self.check_fit(view.game)
        network = NETWORK_PART.of(find_game(view.game))
        return Model(network, self._forward, value_errors=()).rate(view)


@cache
def _weights_needed(game_name: str) -> int:
    match, network = new_match(game_name, seed=0), NETWORK_PART.of(find_game(game_name))
    return WIDTH * table_rows(network.inputs, network.known(match.view(match.turn)))
