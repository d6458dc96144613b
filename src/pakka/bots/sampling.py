"""Guessing the hidden cards: whole positions that fit one seat's view."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from pakka.engine.cards import Card, Cards, Move
from pakka.engine.dealing import Seats, clockwise
from pakka.engine.errors import PakkaError, quoted
from pakka.engine.match import Match
from pakka.engine.position import lone_round
from pakka.engine.record import RoundRecord
from pakka.engine.registry import Part, find_game
from pakka.engine.shuffle import seed_or_secret
from pakka.engine.state import MatchState
from pakka.engine.view import View


class Guess(NamedTuple):
    """A deal, and the moves that lead from it to the view."""

    seats: Seats  # dealt in
    deck: Cards
    moves: tuple[Move, ...]
    state: MatchState  # as far as the view tells it


def undealt(hands: Mapping[int, Sequence[Card]], dealer: int) -> Cards:
    """G3 backwards: the top of a deck that deals `hands`."""
    order = clockwise(tuple(hands), dealer + 1)
    return tuple(card for lap in zip(*(hands[s] for s in order), strict=True) for card in lap)


def state_in(view: View, playing: Seats) -> MatchState:
    """A view lacks the last round's points and the order of going out, which no rule needs."""
    out = tuple(seat for seat in range(len(view.scores)) if seat not in playing)
    return MatchState(view.scores, (0,) * len(view.scores), out, view.winners)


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
