"""What a browser needs before it is at a table."""

from dataclasses import asdict

from pakka.bots import LEVELS, default_level, levels_of
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules
from pakka.engine.registry import GAMES, find_game
from pakka.service.limits import CHAT_LENGTH, NAME_LENGTH
from pakka.service.pace import DEFAULT_PACE, PACE_FACTORS, Pace, minutes
from pakka.service.wire import setup as wire


def setup(*, needs_password: bool = False, public_url: str | None = None) -> wire.Setup:
    return wire.Setup(
        games=[_game_setup(game) for game in GAMES.values()],
        levels=LEVELS,
        default_pace=DEFAULT_PACE,
        pace_factors=PACE_FACTORS,
        name_length=NAME_LENGTH,
        chat_length=CHAT_LENGTH,
        needs_password=needs_password,
        public_url=public_url,
    )


def plan(body: wire.PlanRequest) -> wire.Plan:
    game = find_game(body.game)
    return plan_of(game, game.rules(body.rules), body.pace, body.people)


def plan_of(game: AnyGame, rules: Rules, pace: Pace, people: int) -> wire.Plan:
    return wire.Plan(game.seats(rules), game.sides(rules), minutes(game, rules, pace, people))


def _game_setup(game: AnyGame) -> wire.GameSetup:
    return wire.GameSetup(
        name=game.name,
        options=game.rules_type.options(),
        presets={preset: asdict(game.rules({}, preset)) for preset in game.presets},
        levels=levels_of(game),
        default_level=default_level(game),
        parts=list(game.parts),
    )
