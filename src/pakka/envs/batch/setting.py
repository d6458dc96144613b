"""What a batch plays: the game, its rules, and who has each seat."""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import Final, NamedTuple

from pakka.engine.errors import PakkaError, quoted
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules, python_value
from pakka.engine.registry import game_and_rules
from pakka.envs.batch.observation import OBSERVATION_PART
from pakka.envs.partners import partner_seats

CALLER, RANDOM, NETWORK = range(3)  # who moves for a seat
BOTS: Final = {"random": RANDOM, "hard": NETWORK}


class Setting(NamedTuple):
    game: str
    rules: list[Rules]  # each round draws one of these
    players: list[int]  # by seat, clockwise from the agent, for the largest table


def self_play_setting(name: str, preset: str, options: Mapping[str, object]) -> Setting:
    game, rules = _all_rules(name, preset, options)
    return Setting(game.name, rules, [CALLER] * max(map(game.seats, rules)))


def solo_setting(
    name: str, preset: str, options: Mapping[str, object], opponents: str, partner: str | None
) -> Setting:
    game, rules = _all_rules(name, preset, options)
    players = [CALLER] + [_bot(opponents)] * (max(map(game.seats, rules)) - 1)
    if partner is not None:
        for seat in partner_seats(game, rules[0]):
            players[seat] = _bot(partner)
    return Setting(game.name, rules, players)


def _all_rules(
    name: str, preset: str, options: Mapping[str, object]
) -> tuple[AnyGame, list[Rules]]:
    """One for each mix of the options' values. The game must allow every mix."""
    game, _ = game_and_rules(name, preset, {})
    OBSERVATION_PART.require(game)
    mixes = product(*(_values(python_value(given)) for given in options.values()))
    return game, [
        game_and_rules(name, preset, dict(zip(options, mix, strict=True)))[1] for mix in mixes
    ]


def _values(given: object) -> list[object]:
    """Text and an empty list count as one value, which the rules then refuse."""
    values = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else []
    return values or [given]


def _bot(name: object) -> int:
    if not isinstance(name, str) or name not in BOTS:
        raise PakkaError("not_a_batch_bot", name=quoted(name))
    return BOTS[name]
