"""The games as Gymnasium environments: the agent has seat 0, and bots have the others."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pakka.bots import Bot, bot, strategy_of
from pakka.engine.cards import MOVES
from pakka.engine.errors import PakkaError, quoted
from pakka.engine.extras import require
from pakka.engine.match import Match, seeded_opening
from pakka.engine.options import Rules
from pakka.engine.registry import find_game
from pakka.envs.encoding import action_mask, move_of, vectors_of
from pakka.envs.rewards import final_rewards, illegal_reward

require("envs", "gymnasium")

from gymnasium import Env, spaces

__all__ = ["MOVES", "env"]

AGENT = 0
Observation: TypeAlias = NDArray[np.float32]


def env(
    game: str,
    opponents: str | Bot = "normal",
    *,
    one_round: bool = False,
    render_mode: str | None = None,
    preset: str = "standard",
    **rules: int | bool,
) -> "SoloEnv":
    """An episode is a match, or with `one_round` its first round. An illegal move loses it."""
    if render_mode not in (None, "human", "ansi"):
        raise PakkaError("bad_render_mode", value=quoted(render_mode))
    if not hasattr(opponents, "choose"):
        strategy_of(find_game(game), opponents)
    return SoloEnv(game, find_game(game).rules(rules, preset), opponents, one_round, render_mode)


class SoloEnv(Env[Observation, np.int64]):
    match: Match

    def __init__(
        self,
        game: str,
        rules: Rules,
        opponents: str | Bot,
        one_round: bool,
        render_mode: str | None,
    ) -> None:
        self.metadata = {"render_modes": ["human", "ansi"], "render_fps": 1}
        self.render_mode = render_mode
        self._game, self._rules, self._one_round = find_game(game), rules, one_round
        self._opponents, self._vectors = opponents, vectors_of(game, rules)
        self.observation_parts = self._vectors.slices
        self.observation_space = spaces.Box(0, self._vectors.high, dtype=np.float32)
        self.action_space = spaces.Discrete(len(MOVES))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed deals what `new_match` deals from it, and fixes the later episodes too."""
        super().reset(seed=seed)
        decks, choices = map(int, self.np_random.integers(2**63, size=2))
        decks = decks if seed is None else seed
        first = seeded_opening(self._game, self._rules, decks)
        self.match = Match(first, None if self._one_round else decks)
        level = self._opponents
        self._bot = bot(level, seed=choices) if isinstance(level, str) else level
        self._let_others_play()
        return self._observed()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        move = move_of(int(action))
        if move in self.match.view(AGENT).legal_moves:
            self.match = self.match.play(move)
            reward = self._let_others_play()
        else:
            reward = illegal_reward(self._game, self._rules, self._one_round)
        observation, info = self._observed()
        return observation, float(reward or 0), reward is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name under which sb3-contrib looks for it."""
        return action_mask(self.match.view(AGENT)).astype(bool)

    def render(self) -> Any:
        """The table as the agent sees it."""
        text = repr(self.match.view(AGENT))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def _let_others_play(self) -> float | None:
        """Until it is the agent's turn. Gives its reward if its episode ends first."""
        while (reward := final_rewards(self.match, self._one_round).get(AGENT)) is None:
            if self.match.turn == AGENT:
                break
            self.match = self.match.play(self._bot.choose(self.match.view(self.match.turn)))
        return reward

    def _observed(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        view = self.match.view(AGENT)
        return self._vectors.of(view), {"action_mask": action_mask(view)}
