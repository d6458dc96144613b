"""The loop of self-play and learning."""

from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Final

import numpy as np

from pakka.bots.network.layout import FEATURES, table_rows
from pakka.bots.network.numpy_pass import Floats
from pakka.engine.shuffle import draws
from pakka.lab.training.interface import training_of
from pakka.lab.training.openings import openings, standard_opening
from pakka.lab.training.optimiser import WEIGHTS, adam, new_learner
from pakka.lab.training.policy import Player
from pakka.lab.training.selfplay import SHARD_ROUNDS, StepPlan, new_shard, self_play

# A step is always cut into the same shards, whoever plays them, so workers change no result.
SHARDS: Final = 8
STEP_ROUNDS: Final = SHARDS * SHARD_ROUNDS
SETTINGS: Final = 16384  # mixes of rules and scores to draw rounds from
RATE: Final = 4e-3  # at the start; it falls evenly to nothing
WARM_UP: Final = 100  # steps over which the rate rises, while Adam's moments settle
CURVE_POINTS: Final = 10


@dataclass(slots=True)
class Run:
    """All that a training run needs to go on from where it is."""

    game: str
    seed: int
    steps: int
    done: int
    policy: Floats
    critic: Floats
    snapshots: dict[int, Floats] = field(default_factory=dict)  # of the weights, by step


def new_run(game: str, seed: int, rounds: int) -> Run:
    training, state = training_of(game), standard_opening(game).states[0]
    random = np.random.default_rng(draws(seed, "weights", 1))
    policy = new_learner(table_rows(training.network.inputs, state.tolist()), random)
    critic_rows = table_rows(training.critic.inputs, state) if training.critic else FEATURES
    return Run(game, seed, -(-rounds // STEP_ROUNDS), 0, policy, new_learner(critic_rows, random))


class Trainer:
    def __init__(self, run: Run, threads: Executor) -> None:
        self._run, self._threads, self._training = run, threads, training_of(run.game)
        random, count = Random(run.seed), min(SETTINGS, run.steps * STEP_ROUNDS)
        self._openings = openings(run.game, (self._training.setting(random) for _ in range(count)))
        size = self._openings.states.shape[1]
        self._shards = [new_shard(size, run.policy[0], run.critic[0]) for _ in range(SHARDS)]
        # The curve bends most at the start, so each snapshot comes twice as late as the last.
        self._snapshot_steps = {run.steps >> halvings for halvings in range(1, CURVE_POINTS)}

    def step(self) -> None:
        run, training, shards = self._run, self._training, self._shards
        left = 1 - run.done / run.steps
        first, last = training.recipe.temperatures
        player = Player(run.policy[WEIGHTS], last + (first - last) * left**2)
        plan = StepPlan(self._openings, player, run.critic[WEIGHTS], training.recipe)
        for shard, word in zip(shards, draws(run.seed, f"step {run.done}", SHARDS), strict=True):
            shard.rng[0] = word
        play_shard = partial(self_play, training.kernel, training.inputs, training.critic, plan)
        list(self._threads.map(play_shard, shards))
        rate = RATE * (left * min(1, (run.done + 1) / WARM_UP))
        adam(run.policy, tuple(shard.gradient for shard in shards), rate)
        adam(run.critic, tuple(shard.critic_gradient for shard in shards), rate)
        run.done += 1
        if run.done in self._snapshot_steps:
            run.snapshots[run.done] = run.policy[WEIGHTS].copy()
