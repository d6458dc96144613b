"""The games as Gymnasium environments: the agent has seat 0, and bots have the others.

Importing this registers each game with Gymnasium, as `pakka/Name-v0`.
"""

from functools import partial
from inspect import getattr_static, isfunction
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from pakka.bots import Bot, BuiltInBot
from pakka.engine.cards import MOVES
from pakka.engine.dealing import Seats
from pakka.engine.errors import PakkaError, quoted
from pakka.engine.extras import require
from pakka.engine.game import AnyGame
from pakka.engine.match import Match, seeded_opening
from pakka.engine.options import Rules
from pakka.engine.registry import GAMES, find_game, game_and_rules
from pakka.engine.words import say
from pakka.envs.encoding import ENCODING_PART, action_mask, move_of, vectors_of
from pakka.envs.partners import partner_seats
from pakka.envs.rewards import final_rewards, illegal_reward
from pakka.lab.built_in import Maker, built_in_maker
from pakka.lab.entrants import short_seed, takes_seed

require("envs", "gymnasium")

from gymnasium import Env, register, spaces
from gymnasium.error import ResetNeeded

__all__ = ["MOVES", "env"]

AGENT = 0
Observation: TypeAlias = NDArray[np.float32]
Player: TypeAlias = (
    str | Bot | type[Bot]
)  # a built-in bot's name, a bot, or a class that takes `seed=`


def env(
    game: str,
    opponents: Player = "normal",
    partner: Player | None = None,
    *,
    one_round: bool = False,
    render_mode: str | None = None,
    preset: str = "standard",
    **rules: int | bool,
) -> "SoloEnv":
    """An episode is a match, or with `one_round` its first round. An illegal move loses it."""
    if render_mode not in (None, "human", "ansi"):
        raise PakkaError("bad_render_mode", value=quoted(render_mode))
    found, checked = game_and_rules(game, preset, rules)
    makers = [(_maker(opponents, found), tuple(range(found.seats(checked))))]
    if partner is not None:
        makers.append((_maker(partner, found), partner_seats(found, checked)))
    return SoloEnv(found.name, checked, makers, one_round, render_mode)


def _maker(player: Player, game: AnyGame) -> Maker:
    """What gives each episode its bot. Only a user's own object cannot be given a seed."""
    if isinstance(player, BuiltInBot):
        return player.with_seed
    if isinstance(player, type) and takes_seed(player):
        return partial(_new_bot, player)
    if isinstance(player, type) and isfunction(getattr_static(player, "choose", None)):
        raise PakkaError("bot_takes_no_seed", name=quoted(player.__name__))
    if isinstance(player, str) or not hasattr(player, "choose"):
        return built_in_maker(str(player), game)
    return partial(_same_bot, cast(Bot, player))


def _new_bot(own_class: Maker, seed: int) -> Bot:
    return own_class(seed=short_seed(seed))


def _same_bot(bot: Bot, seed: int) -> Bot:
    return bot


class SoloEnv(Env[Observation, np.int64]):
    match: Match

    def __init__(
        self,
        game: str,
        rules: Rules,
        makers: list[tuple[Maker, Seats]],
        one_round: bool,
        render_mode: str | None,
    ) -> None:
        """Each maker's bot plays its seats, but for those that a later maker has too."""
        self.metadata = {"render_modes": ["human", "ansi"], "render_fps": 1}
        self.render_mode = render_mode
        self._game, self._rules, self._one_round = game, rules, one_round
        self._makers, self._vectors = makers, vectors_of(game, rules)
        self._running = False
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
        first = seeded_opening(find_game(self._game), self._rules, decks)
        self.match = Match(first, None if self._one_round else decks)
        self._bots: dict[int, Bot] = {}
        for number, (make, seats) in enumerate(self._makers):
            self._bots |= dict.fromkeys(seats, make(seed=choices + number))
        self._running = self._let_others_play() is None
        return self._observed()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._running:
            raise ResetNeeded(say("en", "error.reset_needed"))
        move = move_of(action)
        if move in self.match.view(AGENT).legal_moves:
            self.match = self.match.play(move)
            reward = self._let_others_play()
        else:
            reward = illegal_reward(find_game(self._game), self._rules, self._one_round)
        self._running = reward is None
        observation, info = self._observed()
        return observation, float(reward or 0), reward is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name under which sb3-contrib looks for it."""
        if not hasattr(self, "match"):
            raise ResetNeeded(say("en", "error.reset_needed"))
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
            turn = self.match.turn
            if turn is None or turn == AGENT:
                break
            self.match = self.match.play(self._bots[turn].choose(self.match.view(turn)))
        return reward

    def _observed(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        view = self.match.view(AGENT)
        return self._vectors.of(view), {"action_mask": action_mask(view)}


for _game in filter(ENCODING_PART.exists, GAMES.values()):
    register(f"pakka/{_game.name.title()}-v0", f"{__name__}:env", kwargs={"game": _game.name})
