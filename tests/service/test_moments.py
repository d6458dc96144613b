"""The losses that a frame tells the table to remember."""

import pytest

from pakka.engine.match import position_of
from pakka.games.ristiklappi import browser
from pakka.games.ristiklappi.rules.options import RistiklappiRules
from pakka.games.ristiklappi.rules.scoring import RistiklappiResult
from pakka.service.moments import moments
from pakka.service.wire.table import Moment
from tests.positions import random_play


@pytest.mark.parametrize(
    ("outcomes", "expected"),
    [
        (("kortiton_lappi", "win"), [("kortiton_lappi", (0, 2))]),
        (("win", "piss_lappi"), [("piss_lappi", (1, 3))]),
        (("piss_game", "lappi"), [("piss_game", (0, 2)), ("lappi", (1, 3))]),
        (("win", "respectable_loss"), []),
        (("tie", "tie"), []),
    ],
)
def test_k13_each_shameful_loss_is_a_moment(outcomes, expected):
    result = RistiklappiResult((0, 0), (True, True), outcomes)
    assert browser.moments(RistiklappiRules(), result) == expected


def test_r10_each_redoubled_last_trick_is_a_moment_from_the_end_of_its_round():
    expected = {}
    for match in random_play("rassi", 1, players=2, limit=200):
        position = position_of(match)
        last = position.number if position.turn is None else position.number - 1
        if (previous := position.previous) and previous.multipliers[previous.result.loser] == 4:
            expected[last] = Moment(last, "redoubled", (previous.result.loser,))
        assert moments(position) == list(expected.values())
    assert 0 < len(expected) < position.number
