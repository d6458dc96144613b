"""What a browser needs before it is at a table."""

from dataclasses import asdict
from functools import cache
from itertools import combinations, product
from typing import Final, NamedTuple

from pakka.bots import LEVELS, default_level, levels_of
from pakka.engine.errors import PakkaError
from pakka.engine.game import AnyGame
from pakka.engine.options import Options, Rules
from pakka.engine.registry import GAMES, find_game
from pakka.service.errors import Conflict
from pakka.service.limits import CHAT_LENGTH, NAME_LENGTH
from pakka.service.pace import DEFAULT_PACE, PACE_FACTORS, Pace, minutes
from pakka.service.wire import setup as wire

FEW_VALUES: Final = 10  # an option with more, such as a score limit, goes with any other


class Hosting(NamedTuple):
    """What only a server knows. The fields are those of `wire.Setup`."""

    needs_password: bool = False
    public_url: str | None = None
    build: str = ""


def setup(hosting: Hosting) -> wire.Setup:
    return wire.Setup(
        games=[_game_setup(game) for game in GAMES.values()],
        levels=LEVELS,
        default_pace=DEFAULT_PACE,
        pace_factors=PACE_FACTORS,
        name_length=NAME_LENGTH,
        chat_length=CHAT_LENGTH,
        **hosting._asdict(),
    )


def plan(game: str, rules: Options, pace: Pace, people: int) -> wire.Plan:
    found = find_game(game)
    chosen = found.rules(rules)
    if found.seats(chosen) < people:
        raise Conflict("too_few_seats", count=people)
    return plan_of(found, chosen, pace, people)


def plan_of(game: AnyGame, rules: Rules, pace: Pace, people: int) -> wire.Plan:
    length = minutes(game, rules, pace, people)
    return wire.Plan(game.seats(rules), game.sides(rules), length, game.caution(rules))


@cache
def clashes(game: AnyGame) -> list[Options]:
    """The pairs of values that the game refuses together, so that no form need offer them."""
    options = [each for each in game.rules_type.options() if len(each.values()) <= FEW_VALUES]
    pairs = (
        {first.name: one, second.name: other}
        for first, second in combinations(options, 2)
        for one, other in product(first.values(), second.values())
    )
    return [pair for pair in pairs if not _playable(game, pair)]


def _playable(game: AnyGame, options: Options) -> bool:
    try:
        game.rules(options)
    except PakkaError:
        return False
    return True


def _game_setup(game: AnyGame) -> wire.GameSetup:
    return wire.GameSetup(
        name=game.name,
        options=game.rules_type.options(),
        presets={preset: asdict(game.rules({}, preset)) for preset in game.presets},
        other_names=dict(game.other_names),
        variants={name: dict(values) for name, values in game.variants.items()},
        needs=dict(game.needs),
        clashes=clashes(game),
        levels=levels_of(game),
        default_level=default_level(game),
        parts=list(game.parts),
    )
