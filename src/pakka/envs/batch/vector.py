"""A batch with one agent at each table, as a Gymnasium `VectorEnv`."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from pakka.bots.network.encoding import ACTIONS
from pakka.bots.network.numpy_pass import Floats
from pakka.engine.errors import PakkaError
from pakka.engine.shuffle import seed_or_secret
from pakka.engine.words import say
from pakka.envs.batch.rounds import Rounds
from pakka.envs.batch.setting import Setting
from pakka.envs.batch.stepping import Step

Flags: TypeAlias = NDArray[np.bool_]
Info: TypeAlias = dict[str, Any]


class SoloVectorEnv(VectorEnv[Floats, Any, Any]):
    """An episode is one round, from a random seat."""

    def __init__(self, setting: Setting, num_envs: int) -> None:
        self._rounds = Rounds(setting, num_envs)
        self._last: Step | None = None
        self.num_envs = self._rounds.num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": []}
        self.single_observation_space = spaces.Box(0, 1, (self._rounds.observation_size,))
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        if options and "reset_mask" in options:
            raise PakkaError("partial_reset")
        super().reset(seed=seed if seed is None else seed_or_secret(seed))
        self._last = self._rounds.reset(seed)
        return self._last.observations, self._info()

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Info]:
        agents = self._current().seats
        self._last = step = self._rounds.step(actions)
        info = self._info()
        if step.done.any():  # a finished round has no seat to move, so its observation is zeros
            info["final_obs"] = np.broadcast_to(np.float32(0), step.observations.shape)
            info |= {"_final_obs": step.done.copy(), "_final_info": step.done.copy()}
            info["final_info"] = {}
        rewards = step.rewards[np.arange(self.num_envs), agents]
        return step.observations, rewards, step.done, np.zeros_like(step.done), info

    def action_masks(self) -> Flags:
        return self._current().masks.copy()

    def _current(self) -> Step:
        if self._last is None:
            raise ResetNeeded(say("en", "error.reset_needed"))
        return self._last

    def _info(self) -> Info:
        masks = self._current().masks
        return {"action_mask": masks.astype(np.int8), "_action_mask": np.ones(len(masks), np.bool_)}
