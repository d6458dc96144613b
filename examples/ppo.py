"""Train a policy by PPO in self-play, and play it as the bot `ppo:Policy`.

    python ppo.py rassi                 # writes rassi.pt
    pakka arena rassi ppo:Policy normal

It needs PyTorch, and to train, Pakka's extra `train`.
"""

import argparse
from functools import cache

import torch
from torch import Tensor, nn

from pakka import View
from pakka.envs import batch

# By game: the rules to train under, and the points that count as a reward of 1.
# A Rassi table shrinks as players go out, so the policy learns at every size that it will meet.
GAMES = {"ristiklappi": ({}, 1), "rassi": ({"players": [2, 3, 4, 4]}, 10)}
TABLES, HORIZON, MINIBATCH, WIDTH = 512, 64, 1024, 128
LEARNING_RATE, CLIP, ENTROPY, TRACE = 2e-3, 0.2, 0.01, 0.8  # the last is GAE's λ

torch.set_num_threads(1)  # the network is too small to gain from more


class Network(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()),
            nn.Linear(WIDTH, batch.ACTIONS + 1),
        )

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """The logarithm of each action's chance, and the position's value."""
        outputs = self.layers(observations)
        return outputs[..., 1:].masked_fill(~masks, -1e9).log_softmax(-1), outputs[..., 0]


def train(game: str, steps: int, seed: int) -> Network:
    torch.manual_seed(seed)
    rules, unit = GAMES[game]
    rounds = batch.self_play(game, TABLES, **rules)
    step, network = rounds.reset(seed), Network(rounds.observation_size)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    updates = max(steps // (TABLES * HORIZON), 1)
    for update in range(updates):
        samples, results = [], []
        with torch.no_grad():
            for _ in range(HORIZON):
                seen, masks, seats = map(
                    torch.from_numpy, (step.observations, step.masks, step.seats)
                )
                logs, values = network(seen, masks)
                actions = torch.multinomial(logs.exp(), 1)
                step = rounds.step(actions[:, 0].numpy())
                samples.append((seen, masks, actions, logs.gather(1, actions), values))
                rewards, done = torch.from_numpy(step.rewards), torch.from_numpy(step.done)
                results.append((seats, values, rewards / unit, done))
        columns = [*map(torch.cat, zip(*samples, strict=True)), advantages(results)]

        left = 1 - update / updates
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * left
        for lines in torch.randperm(TABLES * HORIZON).split(MINIBATCH):
            optimiser.zero_grad()
            loss(network, ENTROPY * left, *(each[lines] for each in columns)).backward()
            optimiser.step()
        print(f"\r{(update + 1) / updates:.0%}", end="", flush=True)
    print()
    return network


def advantages(results: list[tuple[Tensor, ...]]) -> Tensor:
    """Generalised advantage estimation along each seat's own moves, with no discount."""
    tables, gains = torch.arange(TABLES), []
    # By table and seat: the return that follows, which is unknown past the last step.
    later = torch.full_like(results[0][2], torch.nan)
    for seats, values, rewards, done in reversed(results):
        later[done] = rewards[done]
        gains.append((later[tables, seats] - values).nan_to_num(0))
        later[tables, seats] = values + TRACE * gains[-1]
    return torch.cat(gains[::-1])


def loss(network: Network, entropy_weight: float, *samples: Tensor) -> Tensor:
    seen, masks, actions, old_logs, old_values, gains = samples
    returns = old_values + gains
    logs, values = network(seen, masks)
    ratios = (logs.gather(1, actions) - old_logs)[:, 0].exp()
    gains = (gains - gains.mean()) / (gains.std() + 1e-8)
    clipped = torch.min(ratios * gains, ratios.clamp(1 - CLIP, 1 + CLIP) * gains)
    entropy = -(logs.exp() * logs).sum(1)
    return ((values - returns) ** 2 - clipped - entropy_weight * entropy).mean()


@cache  # the arena makes a new bot for every round
def trained(game: str, inputs: int) -> Network:
    network = Network(inputs).requires_grad_(False)
    network.load_state_dict(torch.load(f"{game}.pt", weights_only=True))
    return network


class Policy:
    """Plays the likeliest action of the network in GAME.pt, in the current folder."""

    def __init__(self, seed: int | None = None) -> None:
        pass

    def choose(self, view: View) -> str:
        seen, mask = torch.tensor(batch.encode(view)), torch.tensor(batch.action_mask(view))
        logs, _ = trained(view.game, len(seen))(seen, mask)
        return batch.move_of(view, int(logs.argmax()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy, and write it to GAME.pt.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--steps", type=int, default=12_000_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    torch.save(train(flags.game, flags.steps, flags.seed).state_dict(), f"{flags.game}.pt")
