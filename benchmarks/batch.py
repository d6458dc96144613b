"""`pakka.envs.batch` against Pgx's Leduc hold'em and our own Gymnasium environment, on one core.

Run from the checkout, with the extras `train` and `envs` and the `bench` group installed:
python -m benchmarks.batch
"""

import argparse
import os
import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from benchmarks.racing import race, report
from pakka.engine.registry import GAMES
from pakka.envs import batch, gymnasium

SIZE, LARGE = 1024, 10_240
PEER = "Pgx's Leduc hold'em"


@njit
def random_actions(masks: NDArray[Any], rolls: NDArray[np.float64]) -> NDArray[np.int32]:
    """A legal action for each mask. Every batch is played by this, and its time counts."""
    actions = np.zeros(len(masks), np.int32)
    for table in range(len(masks)):
        legal = 0
        for action in range(masks.shape[1]):
            legal += masks[table, action]
        wanted, passed = int(rolls[table] * legal), 0
        for action in range(masks.shape[1]):
            passed += masks[table, action]
            actions[table] += passed <= wanted
    return actions


def runner(masks: Any, step: Callable[[Any], Any]) -> Callable[[], int]:
    """`step` takes actions, and gives the next masks."""
    random = np.random.default_rng(1)

    def run() -> int:
        nonlocal masks
        masks = step(random_actions(masks, random.random(len(masks))))
        return len(masks)

    run()  # compiles
    return run


def leduc() -> Callable[[], int]:
    """Compiled whole by JAX, with Pgx's own wrapper to deal again."""
    import jax
    import pgx
    from pgx.experimental import auto_reset

    game, key = pgx.make("leduc_holdem"), jax.random.key(1)
    state = jax.jit(jax.vmap(game.init))(jax.random.split(key, SIZE))

    @jax.jit
    def advance(state: Any, actions: Any, key: Any) -> Any:
        keys = jax.random.split(key, SIZE + 1)
        return jax.vmap(auto_reset(game.step, game.init))(state, actions, keys[1:]), keys[0]

    def step(actions: Any) -> Any:
        nonlocal state, key
        state, key = advance(state, actions, key)
        state.observation.block_until_ready()
        return np.asarray(state.legal_action_mask)

    return runner(np.asarray(state.legal_action_mask), step)


def self_play(game: str, size: int) -> Callable[[], int]:
    rounds = batch.self_play(game, size)
    return runner(rounds.reset(seed=1).masks, lambda actions: rounds.step(actions).masks)


def against_hard(game: str) -> Callable[[], int]:
    tables = batch.vector_env(game, SIZE, "hard")
    _, info = tables.reset(seed=1)
    return runner(info["action_mask"], lambda actions: tables.step(actions)[-1]["action_mask"])


def one_table(game: str) -> Callable[[], int]:
    table = gymnasium.env(game, "hard", one_round=True)

    def step(actions: Any) -> Any:
        _, _, done, _, info = table.step(actions[0])
        return (table.reset()[1] if done else info)["action_mask"][None]

    return runner(table.reset(seed=1)[1]["action_mask"][None], step)


def peak_megabytes(game: str, size: int) -> float:
    """Of making a batch and playing 100 steps, once the code is compiled."""
    tracemalloc.start()
    run = self_play(game, size)
    for _ in range(100):
        run()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=20)
    laps = parser.parse_args().laps
    if hasattr(os, "sched_setaffinity"):  # before JAX starts its threads
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    ours = {game.title(): self_play(game, SIZE) for game in GAMES}
    report("Self-play", race({PEER: leduc(), **ours}, laps), PEER)
    for game in GAMES:
        runners = {"Gymnasium": one_table(game), "vector_env": against_hard(game)}
        report(f"{game.title()} against hard", race(runners, laps), "Gymnasium")
        runners = {f"{size:,} tables": self_play(game, size) for size in (SIZE, LARGE)}
        report(f"{game.title()} by size", race(runners, laps), f"{SIZE:,} tables")
        small, large = (peak_megabytes(game, size) for size in (SIZE, LARGE))
        print(f"  Peak memory: {small:.1f} MB and {large:.1f} MB, {large / small:.1f}×")


if __name__ == "__main__":
    main()
