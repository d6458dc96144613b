"""Each level beats the one below it, on duplicate decks and beyond the 95% interval."""

import pytest

from tests.arena.duels import duel, played


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("normal", "easy")])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ristiklappi", {}),
        ("ristiklappi", {"deal": 5, "forfeit": True}),
        ("ristiklappi", {"preset": "ristikontra"}),
        ("ristiklappi", {"graded": True}),
        ("rassi", {"preset": "kurkku"}),
        ("rassi", {}),
        ("rassi", {"players": 2}),
        ("rassi", {"duck": True}),
    ],
    ids=str,
)
def test_a_level_beats_the_one_below(game, options, stronger, weaker):
    margin = played(duel(game, stronger, weaker, 120, **options)).margin()
    assert margin.mean > margin.ci95
