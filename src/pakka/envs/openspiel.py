"""Importing this registers a round of each game with OpenSpiel, as `pakka_NAME`."""

from dataclasses import asdict
from itertools import takewhile
from random import Random
from typing import Any, ClassVar, Final, SupportsIndex

import numpy as np

from pakka.bots.sampling import sample
from pakka.engine.cards import MOVES, ORDER, Card
from pakka.engine.errors import PakkaError, quoted
from pakka.engine.extras import require
from pakka.engine.game import AnyGame
from pakka.engine.match import Match, position_of
from pakka.engine.position import opening
from pakka.engine.registry import GAMES
from pakka.envs.encoding import ENCODING_PART, Vectors, action_number, move_of
from pakka.envs.rewards import payoffs

require("envs", "pyspiel")

import pyspiel  # type: ignore[import-not-found]

__all__ = ["MOVES"]

DEALERS: Final = len(MOVES)  # the chance outcome DEALERS + n makes seat n the dealer
_FIRST_DEFAULT: Final = "_defaults"  # a parameter that does nothing, but sorts before all others
_PRIVATE: Final = pyspiel.PrivateInfoType


class PakkaGame(pyspiel.Game):  # type: ignore[misc]
    game: ClassVar[AnyGame]  # set by a subclass for each game

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        game, given = self.game, _given(params or {}, _defaults(self.game))
        preset = given.pop("preset", "standard")
        self.rules = game.rules(given, preset)
        self.pack = game.pack(self.rules)
        self.encoding = ENCODING_PART.of(game)
        worst, best = self.encoding.payoff_range(self.rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MOVES),
            max_chance_outcomes=DEALERS + game.seats(self.rules),
            num_players=game.seats(self.rules),
            min_utility=worst,
            max_utility=best,
            utility_sum=0.0,
            max_game_length=2 * len(self.pack),  # the words never outnumber the cards
        )
        super().__init__(_game_type(game), info, asdict(self.rules))

    def new_initial_state(self) -> "PakkaState":
        return PakkaState(self)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + len(self.pack)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if isinstance(iig_obs_type, dict):  # from C++, the parameters come alone and first
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info == _PRIVATE.ALL_PLAYERS:
            raise PakkaError("unsupported_observer")
        return Observer(Vectors(self.encoding, self.rules), kind.private_info != _PRIVATE.NONE)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (str(self),)


class PakkaState(pyspiel.State):  # type: ignore[misc]
    """Chance picks the dealer and then the whole deck, top card first. Then the round is played."""

    def __init__(self, game: PakkaGame) -> None:
        super().__init__(game)
        self.dealer: int | None = None
        self.deck = ""  # as text, which costs nothing to deep-copy
        self.match: Match | None = None  # once the deck is whole

    def current_player(self) -> Any:
        if self.match is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.match.turn is None else self.match.turn

    def is_terminal(self) -> bool:
        return self.match is not None and self.match.turn is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.dealer is None:
            outcomes = [DEALERS + seat for seat in range(self.num_players())]
        else:
            drawn = set(self.deck.split())
            outcomes = [ORDER[card] for card in self.get_game().pack if card not in drawn]
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    # OpenSpiel's own versions of these three would cut the fraction off a NumPy float32.
    def apply_action(self, action: SupportsIndex) -> None:
        super().apply_action(action_number(action))

    def apply_action_with_legality_check(self, action: SupportsIndex) -> None:
        super().apply_action_with_legality_check(action_number(action))

    def child(self, action: SupportsIndex) -> Any:
        return super().child(action_number(action))

    def _legal_actions(self, player: int) -> list[int]:
        assert self.match is not None
        return [ORDER[move] for move in self.match.view(player).legal_moves]

    def _apply_action(self, action: int) -> None:
        if self.match is not None:
            self.match = self.match.play(move_of(action))
        elif self.dealer is None:
            if action - DEALERS not in range(self.num_players()):
                raise PakkaError("impossible_outcome", value=quoted(action))
            self.dealer = action - DEALERS
        else:
            self._draw(move_of(action), self.dealer)

    def _draw(self, card: Card, dealer: int) -> None:
        game = self.get_game()
        if card not in game.pack or f" {card}" in self.deck:
            raise PakkaError("impossible_outcome", value=quoted(card))
        self.deck += f" {card}"
        if self.deck.count(" ") == len(game.pack):
            deck = tuple(self.deck.split())
            self.match = Match(opening(game.game, game.rules, dealer, deck), seed=None)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"dealer {action - DEALERS}" if action >= DEALERS else move_of(action)

    def returns(self) -> list[float]:
        if self.match is None or self.match.turn is not None:
            return [0.0] * self.num_players()
        return payoffs(self.match)

    def resample_from_infostate(self, player_id: int, sampler: Any) -> "PakkaState":
        """A state that `player_id` cannot tell from this one, with a whole history of its own."""
        game, seed = self.get_game(), int(sampler() * 2**53)
        if self.match is None:
            steps = Random(seed).sample(game.pack, len(self.deck.split()))
        else:
            position = position_of(sample(self.match.view(player_id), seed))
            steps = [*position.deck, *position.moves]
        return _replayed(game, [*self.history()[:1], *map(ORDER.__getitem__, steps)])

    def __str__(self) -> str:
        moves = position_of(self.match).moves if self.match else ()
        return f"dealer {self.dealer}\ndeck{self.deck}\n{' '.join(('moves', *moves))}"

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.get_game(), self.history())


class Observer:
    """A view has full recall, so an observation and an information state are the same."""

    def __init__(self, vectors: Vectors, private: bool) -> None:
        self._vectors, self._private = vectors, private
        self.tensor = np.zeros_like(vectors.high)
        self.dict = {
            name: self.tensor[span].reshape(vectors.parts[name].shape)
            for name, span in vectors.slices.items()
        }

    def set_from(self, state: PakkaState, player: int) -> None:
        seat = player if self._private else None
        self.tensor[:] = self._vectors.of(state.match.view(seat)) if state.match else 0

    def string_from(self, state: PakkaState, player: int) -> str:
        seat = player if self._private else None
        return repr(state.match.view(seat)) if state.match else f"seat {seat} awaits the deal"


def _defaults(game: AnyGame) -> dict[str, Any]:
    return {_FIRST_DEFAULT: True, **asdict(game.rules({})), "preset": "standard"}


def _given(params: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    """The parameters that the user gave, as only those may replace a preset's values.

    OpenSpiel passes them first, and then the default of each other one, sorted by name. If the
    user gives the marker too, nothing shows where the defaults begin. Only a preset needs that.
    """
    first = set(takewhile(lambda name: name != _FIRST_DEFAULT, params))
    if "preset" not in first and params.get("preset", "standard") != "standard":
        raise PakkaError("preset_beside_defaults", name=_FIRST_DEFAULT)
    return {
        name: value for name, value in params.items() if name in first or value != defaults[name]
    }


def _load_game(description: str) -> Any:
    return pyspiel.load_game(description)


def _replayed(game: PakkaGame, history: list[int]) -> PakkaState:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _game_type(game: AnyGame) -> Any:
    kind, fewest, most = pyspiel.GameType, *ENCODING_PART.of(game).players
    return kind(
        short_name=f"pakka_{game.name}",
        long_name=f"Pakka {game.name.title()}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        min_num_players=fewest,
        max_num_players=most,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(game),
    )


# OpenSpiel keeps what is registered until after Python has shut down; only a class survives that.
for _game in filter(ENCODING_PART.exists, GAMES.values()):
    pyspiel.register_game(
        _game_type(_game), type(_game.name.title(), (PakkaGame,), {"game": _game})
    )
