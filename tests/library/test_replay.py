from itertools import groupby

import pytest

import pakka
from pakka.engine.match import position_of
from pakka.engine.replay import positions, round_positions


@pytest.mark.parametrize(
    ("game", "options"), [("ristiklappi", {"target": 3}), ("rassi", {"players": 5, "limit": 20})]
)
def test_a_round_replayed_alone_is_as_it_was_in_the_whole_match(game, options):
    match, bot = pakka.new_match(game, seed=1, **options), pakka.bot("random", seed=1)
    while match.turn is not None:
        match = match.play(bot.choose(match.view(match.turn)))
    end = position_of(match)
    assert end.number > 3
    for number, whole in groupby(positions(end.record()), lambda each: each.number):
        assert round_positions(end, number) == list(whole)
