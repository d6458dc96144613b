"""A round of Ristiklappi on the score pad."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from pakka.cards import QUEEN, SUITS
from pakka.errors import PakkaError
from pakka.games.game import Seats
from pakka.games.ristiklappi import scoring
from pakka.games.ristiklappi.rules import TRICKS, RistiklappiRules
from pakka.games.ristiklappi.scoring import ALL_POINTS, Pile, RistiklappiResult
from pakka.games.ristiklappi.trick import RANK_POINTS
from pakka.pad.scorer import Scorer


@dataclass(frozen=True, slots=True)
class RistiklappiEntry:
    """One team's pile is counted, and the other team has the rest."""

    game: Literal["ristiklappi"]
    team: Literal[0, 1]
    took: int | Literal["no_tricks", "all_tricks"]  # card points, unless a team went without
    dirty: tuple[bool, bool]  # by team, at the end of the round


def result(rules: RistiklappiRules, _playing: Seats, entry: RistiklappiEntry) -> RistiklappiResult:
    if isinstance(entry.took, int):
        tricks, points = 1, entry.took  # K13 asks only whether a team took any
    else:
        tricks, points = (0, 0) if entry.took == "no_tricks" else (TRICKS, ALL_POINTS)
    counted = Pile(tricks, points, "dirty" if entry.dirty[entry.team] else "clean")
    rest = Pile(
        TRICKS - tricks, ALL_POINTS - points, "dirty" if entry.dirty[1 - entry.team] else "clean"
    )
    _check(counted, rest)
    return scoring.result(rules, (rest, counted) if entry.team else (counted, rest))


def _check(counted: Pile, rest: Pile) -> None:
    """K1: some cards add up to the points. K9: a dirty team has a queen among them."""
    if not 0 <= counted.points <= ALL_POINTS:
        raise PakkaError("pad_points_range", most=ALL_POINTS)
    if not _possible_queens(counted.points):
        raise PakkaError("pad_no_such_points", count=counted.points)
    for pile in (counted, rest):
        if not pile.clean and _possible_queens(pile.points) == {0}:
            raise PakkaError("pad_dirty_without_queen", points=pile.points)


@cache
def _possible_queens(points: int) -> set[int]:
    return {queens for total, queens in _piles() if total == points}


@cache
def _piles() -> set[tuple[int, int]]:
    """The points and the number of queens of every pile that the pack allows."""
    piles = {(0, 0)}
    for rank, value in RANK_POINTS.items():
        for _ in SUITS:
            piles |= {(points + value, queens + (rank == QUEEN)) for points, queens in piles}
    return piles


SCORER = Scorer(RistiklappiEntry, RistiklappiResult, result, scoring.scored)
