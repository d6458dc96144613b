"""The games as PettingZoo AEC environments."""

from random import Random
from typing import Any, TypeAlias

import numpy as np

from pakka.engine.cards import MOVES
from pakka.engine.errors import PakkaError, quoted
from pakka.engine.extras import require
from pakka.engine.match import Match, position_of, seeded_opening
from pakka.engine.options import Rules
from pakka.engine.registry import find_game, game_and_rules
from pakka.engine.shuffle import seed_or_secret
from pakka.envs.encoding import action_mask, move_of, vectors_of
from pakka.envs.rewards import final_rewards, illegal_reward

require("envs", "pettingzoo")

from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import wrappers  # type: ignore[import-untyped]

__all__ = ["MOVES", "env", "raw_env"]

Observation: TypeAlias = dict[str, Any]
Environment: TypeAlias = AECEnv[str, Observation, Any]


def env(game: str, **settings: Any) -> Environment:
    """`raw_env` in the wrappers of PettingZoo's own card games, where an illegal move loses."""
    table = raw_env(game, **settings)
    wrapped = wrappers.TerminateIllegalWrapper(table, illegal_reward=table.illegal_reward)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))


def raw_env(
    game: str,
    *,
    one_round: bool = False,
    render_mode: str | None = None,
    preset: str = "standard",
    **rules: int | bool,
) -> "PakkaEnv":
    """An episode is a match, or with `one_round` its first round. An illegal move raises."""
    if render_mode not in (None, "human", "ansi"):
        raise PakkaError("bad_render_mode", value=quoted(render_mode))
    found, checked = game_and_rules(game, preset, rules)
    return PakkaEnv(found.name, checked, one_round, render_mode)


class PakkaEnv(Environment):  # type: ignore[misc]
    match: Match
    infos: dict[str, dict[str, Any]]

    def __init__(self, game: str, rules: Rules, one_round: bool, render_mode: str | None) -> None:
        self.metadata = {
            "name": f"pakka_{game}_v0",
            "render_modes": ["human", "ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._game, self._rules, self._one_round = game, rules, one_round
        self._vectors = vectors_of(game, rules)
        self.illegal_reward = illegal_reward(find_game(game), rules, one_round)
        self._seeds = Random(seed_or_secret(None))
        self._seats = {f"player_{seat}": seat for seat in range(find_game(game).seats(rules))}
        self.possible_agents = list(self._seats)
        self.observation_parts = self._vectors.slices
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self._vectors.high, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what `new_match` deals from it, and fixes the later episodes too."""
        if seed is None:
            seed = self._seeds.getrandbits(256)
        else:
            seed = seed_or_secret(seed)
            self._seeds.seed(seed)
        first = seeded_opening(find_game(self._game), self._rules, seed)
        self.match = Match(first, None if self._one_round else seed)
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select()

    def observe(self, agent: str) -> Observation:
        view = self.match.view(self._seats[agent])
        return {"observation": self._vectors.of(view), "action_mask": action_mask(view)}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        before, self.match = self.match, self.match.play(move_of(action))
        self._cumulative_rewards[agent] = 0.0
        self._select()
        if position_of(self.match).state is not position_of(before).state:
            self._end_round()

    def _select(self) -> None:
        if (turn := self.match.turn) is not None:
            self.agent_selection = self.possible_agents[turn]
        if self.render_mode == "human":
            self.render()

    def _end_round(self) -> None:
        """Reward those whose episode is over. Their last step then clears the rewards."""
        for seat, reward in final_rewards(self.match, self._one_round).items():
            agent = self.possible_agents[seat]
            if agent in self.agents:
                self.rewards[agent], self.terminations[agent] = reward, True
        self._accumulate_rewards()
        self._deads_step_first()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        text = repr(self.match.view(None))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
