import pytest

import pakka
from pakka.engine.registry import find_game


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ristiklappi", {"target": 3}),
        ("ristiklappi", {"target": 3, "forfeit": True}),
        ("rassi", {"players": 2}),
        ("rassi", {"limit": 20}),
        ("rassi", {"players": 9, "limit": 20}),
    ],
)
def test_s5_the_lobbys_estimate_is_near_what_matches_take(game, options):
    bot, moves, matches = pakka.bot(seed=1), 0, 8
    for seed in range(matches):
        match = pakka.new_match(game, seed=seed, **options)
        while match.turn is not None:
            match, moves = match.play(bot.choose(match.view(match.turn))), moves + 1
    estimate = find_game(game).usual_length(match.view(None).rules)
    assert estimate.moves == pytest.approx(moves / matches, rel=0.25)
