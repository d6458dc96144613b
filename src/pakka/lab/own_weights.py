"""Weights from a user's file, which may hold anything."""

import math
from pathlib import Path

from pakka.bots.network.layout import WIDTH, table_rows
from pakka.bots.network.model import NETWORK_PART, Model, load_model
from pakka.bots.network.weights import read_array
from pakka.engine.errors import PakkaError
from pakka.engine.match import new_match
from pakka.engine.record.files import file_error
from pakka.engine.registry import find_game


def own_model(game_name: str, file: Path) -> Model:
    match = new_match(game_name, seed=0)
    network = NETWORK_PART.of(find_game(game_name))
    rows = table_rows(network.inputs, network.known(match.view(match.turn)))
    try:
        weights = read_array(file, "weights")
        if len(weights) == rows * WIDTH and math.isfinite(sum(weights)):
            return load_model(game_name, file)
    except OSError as error:
        raise file_error(error, file) from None
    except Exception:  # a damaged archive fails in many ways
        raise PakkaError("not_weights", path=str(file)) from None
    raise PakkaError("weights_do_not_fit", path=str(file), game=game_name)
