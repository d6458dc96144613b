"""The oldest pickles name private modules that have since moved. This finds them again."""

import sys
from dataclasses import replace
from typing import Any, NamedTuple

from pakka.engine import errors, match, record
from pakka.engine.dealing import Seats
from pakka.engine.game import RoundSummary
from pakka.engine.position import lone_round
from pakka.engine.registry import GAMES, PACKAGE, find_game
from pakka.engine.state import Scores


def add_old_module_names() -> None:
    sys.modules["pakka.errors"] = errors
    sys.modules["pakka.match"] = match
    sys.modules["pakka.record"] = sys.modules["pakka.record.model"] = record
    sys.modules["pakka.lone_round"] = sys.modules["pakka.games.game"] = sys.modules[__name__]
    for game in GAMES:
        for name in ("events", "questions", "round", "scoring", "trick", "view"):
            if module := sys.modules.get(f"{PACKAGE}.{game}.rules.{name}"):
                sys.modules[f"{PACKAGE}.{game}.{name}"] = module


class Standing(NamedTuple):
    """What an old pickle of a sample holds of the match around its round."""

    number: int
    scores: Scores
    winners: Seats
    previous: RoundSummary | None


def _unpickled(game_name: str, fixed: list[Any], rest: list[Any]) -> match.Match:
    """An old pickle of a sample calls this, by this name."""
    (rules, dealer, _, deck), (standing, round, moves) = fixed, rest
    game = find_game(game_name)
    seats = range(game.seats(rules))
    playing = getattr(round, "playing", tuple(seats))
    out = tuple(seat for seat in seats if seat not in playing)
    number, scores, winners, previous = standing
    state = replace(game.first_state(rules), scores=scores, out=out, winners=winners)
    played = record.RoundRecord(deck, moves)
    position = lone_round(game, rules, playing, dealer, played, number, previous, state)
    return match.Match(position, seed=None)
