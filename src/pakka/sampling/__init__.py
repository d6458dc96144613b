"""Guessing the hidden cards: whole positions that fit one seat's view (H5)."""

from collections.abc import Callable
from random import Random
from typing import Any, Final

from pakka.errors import PakkaError, quoted
from pakka.games import View, find_game
from pakka.games.game import Standing
from pakka.lone_round import LoneRound
from pakka.match import Match
from pakka.position import Position, Sheet
from pakka.sampling import rassi, ristiklappi
from pakka.sampling.guess import Guess
from pakka.shuffle import seed_or_secret

GUESSERS: Final[dict[str, Callable[[Any, Random], Guess]]] = {
    "rassi": rassi.guess,
    "ristiklappi": ristiklappi.guess,
}


def sample(view: View, seed: int | None = None) -> Match:
    """A match in which `view.seat` has this very view, with the hidden cards drawn at random.

    It ends with the round. The same view and seed give the same sample.
    """
    if not isinstance(view, View):
        raise PakkaError("not_a_view", value=quoted(view))
    game = find_game(view.game)
    seats, deck, moves = GUESSERS[game.name](view, Random(seed_or_secret(seed)))
    round = game.deal(view.rules, seats, view.dealer, deck)
    for move in moves:
        round = round.play(move)
    sheet = Sheet(game, view.rules, view.dealer, None, deck)
    standing = Standing(view.round, view.scores, view.winners, view.previous)
    return LoneRound(Position(sheet, standing, round, moves))
