"""A view as a batch would show it, so that a policy from a batch can play anywhere."""

from math import prod
from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from pakka.bots.network.encoding import ACTION, ACTIONS
from pakka.bots.network.model import NETWORK_PART
from pakka.engine.errors import IllegalMove, PakkaError, quoted
from pakka.engine.registry import find_game, game_and_rules
from pakka.engine.view import View
from pakka.envs.batch.observation import OBSERVATION_PART, starts


def encode(view: View) -> NDArray[np.float32]:
    """The observation of the seat in turn."""
    _check_in_turn(view)
    game = find_game(view.game)
    observation = OBSERVATION_PART.of(game)
    cells = np.zeros(observation.size, np.float32)
    observation.write(NETWORK_PART.of(game).known(view), cells)
    return cells


def action_mask(view: View) -> NDArray[np.bool_]:
    """Which actions are legal for the seat in turn."""
    _check_in_turn(view)
    mask = np.zeros(ACTIONS, np.bool_)
    mask[[ACTION[move] for move in view.legal_moves]] = True
    return mask


def move_of(view: View, action: SupportsIndex) -> str:
    """The first of the view's legal moves that the action stands for."""
    _check_in_turn(view)
    moves = {ACTION[move]: move for move in reversed(view.legal_moves)}
    try:
        return moves[index(action)]
    except (KeyError, TypeError):
        legal = ", ".join(map(str, sorted(moves)))
        raise IllegalMove("illegal_action", action=quoted(action), legal=legal) from None


def observation_parts(game: str) -> dict[str, slice]:
    """The slice of each named part of the game's observation."""
    shapes = OBSERVATION_PART.of(game_and_rules(game, "standard", {})[0]).shapes
    return {
        name: slice(start, start + prod(shapes[name]))
        for name, start in zip(shapes, starts(shapes), strict=True)
    }


def _check_in_turn(view: View) -> None:
    if not isinstance(view, View):
        raise PakkaError("not_a_view", value=quoted(view))
    if not view.legal_moves:
        raise PakkaError("match_over" if view.winners else "bot_out_of_turn")
