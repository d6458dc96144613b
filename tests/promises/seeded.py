"""Digests of what seeds deal and what the environments observe.

`python -m tests.promises.seeded` prints them. seeded1.json holds those of the first release.
"""

import json
from hashlib import sha256
from random import Random

from pakka.envs.pettingzoo import raw_env
from tests.promises.frozen import without_later_options

SETTINGS = {
    "ristiklappi": ("ristiklappi", {"target": 2}),
    "traditional": ("ristiklappi", {"preset": "traditional", "target": 2}),
    "six-card, one round": ("ristiklappi", {"preset": "six-card", "one_round": True}),
    "rassi": ("rassi", {"limit": 15}),
    "rassi for five, one round": ("rassi", {"players": 5, "duck": True, "one_round": True}),
    "rassi for nine": ("rassi", {"players": 9, "jokers": 3, "limit": 10}),
}
SEEDS = (0, -1, 2**70)


def digests(name):
    """Of the records, the observations and the rewards in a few episodes of random play."""
    game, settings = SETTINGS[name]
    environment, random = raw_env(game, **settings), Random(1)
    records, observations, rewards = sha256(), sha256(), sha256()
    for seed in SEEDS:
        environment.reset(seed=seed)
        for _ in environment.agent_iter():
            observation, reward, done, _, _ = environment.last()
            observations.update(observation["observation"].astype("<f4").tobytes())
            rewards.update(f"{reward + 0.0:.6f}".encode())
            actions = observation["action_mask"].nonzero()[0]
            environment.step(None if done else actions[int(random.random() * len(actions))])
        records.update(without_later_options(environment.match.dumps()).encode())
    found = {"records": records, "observations": observations, "rewards": rewards}
    return {kind: digest.hexdigest()[:16] for kind, digest in found.items()}


if __name__ == "__main__":
    print(json.dumps({name: digests(name) for name in SETTINGS}, indent=1))
