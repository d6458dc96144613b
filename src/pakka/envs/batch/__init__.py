"""Many rounds at once, as NumPy arrays, with actions and observations in ranks.

`self_play` and `vector_env` need the extra `train`. The rest lets a trained policy play from a
view, and needs no extra.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeAlias

from pakka.bots.network.encoding import ACTIONS
from pakka.engine.extras import require
from pakka.engine.options import Value
from pakka.envs.batch.views import action_mask, encode, move_of, observation_parts

if TYPE_CHECKING:
    from pakka.envs.batch.rounds import Rounds
    from pakka.envs.batch.vector import SoloVectorEnv

__all__ = [
    "ACTIONS",
    "action_mask",
    "encode",
    "move_of",
    "observation_parts",
    "self_play",
    "vector_env",
]

Choice: TypeAlias = Value | Iterable[Value]  # an option's value, or several for each round to draw


def self_play(game: str, num_envs: int, *, preset: str = "standard", **rules: Choice) -> "Rounds":
    """`num_envs` tables, at which the caller plays every seat."""
    require("train")
    from pakka.envs.batch.rounds import Rounds
    from pakka.envs.batch.setting import self_play_setting

    return Rounds(self_play_setting(game, preset, rules), num_envs)


def vector_env(
    game: str,
    num_envs: int,
    opponents: str = "hard",
    partner: str | None = None,
    *,
    preset: str = "standard",
    **rules: Choice,
) -> "SoloVectorEnv":
    """A Gymnasium `VectorEnv`: at each table one agent plays against "random" or "hard"."""
    require("train")
    require("envs", "gymnasium")
    from pakka.envs.batch.setting import solo_setting
    from pakka.envs.batch.vector import SoloVectorEnv

    return SoloVectorEnv(solo_setting(game, preset, rules, opponents, partner), num_envs)
