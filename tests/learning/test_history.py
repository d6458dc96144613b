"""What a finished match adds to a player's totals."""

import pytest

from pakka.service.history import career
from pakka.service.tables.summary import StoredSeat, StoredSummary

AINO, EINO = StoredSeat("a", "Aino", None), StoredSeat("e", "Eino", None)
EASY, HARD = StoredSeat(None, None, "easy"), StoredSeat(None, None, "hard")


def over(*seats, game="ristiklappi", scores=(7, 2, 7, 2), winners=(0, 2), **more):
    fields = {"assisted": False, "results": [], **more}
    return StoredSummary(game, {}, "over", list(seats), 9, scores, winners, **fields)


@pytest.mark.parametrize(
    ("seats", "level"),
    [
        ((AINO, HARD, EASY, HARD), "hard"),
        ((AINO, HARD, EINO, EASY), "easy"),
        ((AINO, EINO, HARD, HARD), None),
        ((AINO, StoredSeat("e", "Eino", "hard"), HARD, HARD), None),
    ],
)
def test_the_level_is_that_of_the_weakest_opponent_if_all_are_bots(seats, level):
    assert career(over(*seats), 0).level == level


def test_a_match_is_not_ones_own_with_help_or_when_a_bot_finished_it():
    bots = (EASY,) * 3
    assert career(over(AINO, *bots), 0).unassisted
    assert not career(over(AINO, *bots, assisted=True), 0).unassisted
    assert not career(over(StoredSeat("a", "Aino", "normal"), *bots), 0).unassisted


def test_going_out_is_a_loss_even_if_the_match_was_never_played_to_its_end():
    results = [{"loser": 1, "card": "QS", "penalty": 48}, {"loser": 0, "card": "KS", "penalty": 52}]
    summary = over(
        AINO, EINO, EASY, EASY, game="rassi", scores=(52, 48, 0, 0), winners=(), results=results
    )
    assert [career(summary, seat).verdict for seat in (0, 1)] == ["lost", "unfinished"]


def test_the_lappis_that_one_team_gives_the_other_gets():
    outcomes = [("win", "lappi"), ("piss_lappi", "piss_game"), ("win", "kortiton_lappi")]
    results = [{"outcomes": each, "points": (0, 0), "clean": (True, True)} for each in outcomes]
    summary = over(AINO, EINO, EASY, EASY, results=results)
    aino, eino = career(summary, 0), career(summary, 1)
    assert (aino.verdict, eino.verdict) == ("won", "lost")
    assert aino.given == eino.got == ["lappi", "kortiton_lappi"]
    assert aino.got == eino.given == ["piss_lappi"]
