"""Our PettingZoo environments against its Texas hold'em, in the same wrappers and in none.

Run from the checkout, with the `bench` group installed: python -m benchmarks.envs
"""

import argparse
from collections.abc import Callable
from random import Random
from typing import Any

from pettingzoo.classic.rlcard_envs import texas_holdem

from benchmarks.racing import race, report
from pakka.envs import pettingzoo as ours

PEER = "texas_holdem_v4"
TABLES: dict[str, dict[str, Any]] = {
    "Ristiklappi": {"game": "ristiklappi"},
    "Ristiklappi, one round": {"game": "ristiklappi", "one_round": True},
    "Rassi": {"game": "rassi"},
    "Rassi, one round": {"game": "rassi", "one_round": True},
    "Rassi, 2 players": {"game": "rassi", "players": 2},
    "Rassi, 9 players": {"game": "rassi", "players": 9},
}


def episodes(env: Any) -> Callable[[], int]:
    """Seeded once. Resets and the last `step(None)` of each agent cost time but are no moves."""
    env.reset(seed=1)
    random = Random(1)

    def run() -> int:
        env.reset()
        moves = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(random.choice(observation["action_mask"].nonzero()[0].tolist()))
                moves += 1
        return moves

    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=20)
    laps = parser.parse_args().laps
    for title, peer, make in (
        ("In PettingZoo's three wrappers", texas_holdem.env, ours.env),
        ("Unwrapped", texas_holdem.raw_env, ours.raw_env),
    ):
        runners = {name: episodes(make(**settings)) for name, settings in TABLES.items()}
        report(title, race({PEER: episodes(peer()), **runners}, laps), PEER)


if __name__ == "__main__":
    main()
