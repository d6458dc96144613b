"""Penalties, and going out."""

from dataclasses import dataclass

from pakka.cards import Card
from pakka.games.game import Scores, Seats
from pakka.games.rassi.rules import RassiRules
from pakka.games.rassi.trick import last_trick_rank


@dataclass(frozen=True, slots=True)
class RassiResult:
    loser: int
    card: Card
    penalty: int


def result(loser: int, card: Card, multiplier: int) -> RassiResult:
    """R10: the value of the card that took the sixth trick, times its player's own multiplier."""
    return RassiResult(loser, card, last_trick_rank(card) * multiplier)


def scored(scores: Scores, result: RassiResult) -> Scores:
    return tuple(
        score + result.penalty if seat == result.loser else score
        for seat, score in enumerate(scores)
    )


def still_in(rules: RassiRules, scores: Scores) -> Seats:
    """R11: a player whose total reaches the limit is out."""
    return tuple(seat for seat, score in enumerate(scores) if score < rules.limit)


def winners(rules: RassiRules, scores: Scores) -> Seats:
    """R11: the last player left."""
    seats = still_in(rules, scores)
    return seats if len(seats) == 1 else ()
