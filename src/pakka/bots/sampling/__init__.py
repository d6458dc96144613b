"""Guessing the hidden cards: whole positions that fit one seat's view (H5)."""

from collections.abc import Callable
from random import Random

from pakka.bots.sampling.guess import Guess
from pakka.engine.errors import PakkaError, quoted
from pakka.engine.match import Match
from pakka.engine.position import lone_round
from pakka.engine.record import RoundRecord
from pakka.engine.registry import Part, find_game
from pakka.engine.shuffle import seed_or_secret
from pakka.engine.view import View

SAMPLING_PART: Part[Callable[[View, Random], Guess]] = Part("sampling")


def sample(view: View, seed: int | None = None) -> Match:
    """A match in which `view.seat` has this very view, with the hidden cards drawn at random.

    It ends with the round. The same view and seed give the same sample.
    """
    if not isinstance(view, View):
        raise PakkaError("not_a_view", value=quoted(view))
    game = find_game(view.game)
    playing, deck, moves, state = SAMPLING_PART.of(game)(view, Random(seed_or_secret(seed)))
    record = RoundRecord(deck, moves)
    position = lone_round(
        game, view.rules, playing, view.dealer, record, view.round, view.previous, state
    )
    return Match(position, seed=None)
