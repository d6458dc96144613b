"""A batch of rounds as its caller sees it: checked actions in, and new arrays out."""

from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from pakka.engine.errors import IllegalMove, PakkaError, quoted
from pakka.engine.registry import find_game
from pakka.engine.shuffle import seed_or_secret
from pakka.envs.batch.observation import OBSERVATION_PART
from pakka.envs.batch.setting import Setting
from pakka.envs.batch.stepping import Step, advance, first_illegal, new_batch
from pakka.lab.training.rng import rng_for
from pakka.lab.training.sampling import Integers


class Rounds:
    """A round at each of `num_envs` tables. One that ends is dealt anew in the same step."""

    def __init__(self, setting: Setting, num_envs: object) -> None:
        if isinstance(num_envs, bool) or not isinstance(num_envs, Integral) or int(num_envs) < 1:
            raise PakkaError("bad_batch_size", value=quoted(num_envs))
        self.num_envs = int(num_envs)
        self.observation_size = OBSERVATION_PART.of(find_game(setting.game)).size
        self._setting, self._started = setting, False
        self._batch = new_batch(setting, self.num_envs)

    def reset(self, seed: int | None = None) -> Step:
        """Deal at every table. A seed fixes all that follows from the same actions."""
        if seed is not None or not self._started:
            self._batch.scratch["rng"] = rng_for(seed_or_secret(seed), "batch")
        self._started = True
        return advance(self._setting, self._batch, np.zeros(0, np.int64))

    def step(self, actions: ArrayLike) -> Step:
        """Play an action at each table. If any is refused, none is played."""
        if not self._started:
            raise PakkaError("reset_needed")
        return advance(self._setting, self._batch, self._checked(actions))

    def _checked(self, actions: ArrayLike) -> Integers:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            shape, kind = str(given.shape), str(given.dtype)
            raise PakkaError("bad_actions", tables=self.num_envs, shape=shape, kind=kind)
        numbers = given.astype(np.int64)
        if (table := first_illegal(self._batch.tables, numbers)) >= 0:
            raise IllegalMove("illegal_batch_action", action=int(given[table]), table=table)
        return numbers
