"""A round of Ristiklappi on the score pad."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from pakka.coach.pad import Scorer
from pakka.engine.cards import QUEEN, SUITS
from pakka.engine.dealing import Seats
from pakka.engine.errors import PakkaError
from pakka.games.ristiklappi.rules import scoring
from pakka.games.ristiklappi.rules.options import TRICKS, RistiklappiRules
from pakka.games.ristiklappi.rules.scoring import ALL_POINTS, Dirt, Pile, RistiklappiResult
from pakka.games.ristiklappi.rules.trick import RANK_POINTS


@dataclass(frozen=True, slots=True)
class RistiklappiEntry:
    """One team's pile is counted, and the other team has the rest."""

    game: Literal["ristiklappi"]
    team: Literal[0, 1]
    took: int | Literal["no_tricks", "all_tricks"]  # card points, unless a team went without
    dirty: tuple[bool, bool]  # by team, at the end of the round


@dataclass(frozen=True, slots=True)
class RistiklappiForm:
    asks_dirt: bool


def form(rules: RistiklappiRules) -> RistiklappiForm:
    return RistiklappiForm(asks_dirt=rules.queens)


def result(rules: RistiklappiRules, _playing: Seats, note: RistiklappiEntry) -> RistiklappiResult:
    if isinstance(note.took, int):
        tricks, points = 1, note.took  # K13 asks only whether a team took any
    else:
        tricks, points = (0, 0) if note.took == "no_tricks" else (TRICKS, ALL_POINTS)
    if any(note.dirty) and not rules.queens:  # K15: without `queens`, nobody gets dirty
        raise PakkaError("pad_no_dirt")
    dirt: list[Dirt] = ["dirty" if is_dirty else "clean" for is_dirty in note.dirty]
    counted = Pile(tricks, points, dirt[note.team])
    rest = Pile(TRICKS - tricks, ALL_POINTS - points, dirt[1 - note.team])
    _check(counted, rest)
    return scoring.result(rules, (rest, counted) if note.team else (counted, rest))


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


SCORER = Scorer(RistiklappiEntry, result, RistiklappiForm, form)
