"""What holds for every level, in both games and under every option."""

import pickle
from itertools import product

import pytest

import pakka
from pakka.bots import LEVELS, levels_of
from pakka.engine.registry import GAMES
from tests.positions import random_play
from tests.twins import twins
from tests.variants import every_variant

TABLES = [
    ("ristiklappi", {"deal": deal, "refill": refill, "forfeit": forfeit, "target": 2})
    for (deal, refill), forfeit in product([(5, 5), (6, 5), (6, 6)], [False, True])
] + [
    ("rassi", {"players": players, "jokers": jokers, "duck": duck, "limit": 10})
    for players, jokers, duck in product(range(2, 10), range(4), [False, True])
    if players < 9 or jokers >= 2
]


def test_both_games_have_every_level():
    for name in ("ristiklappi", "rassi"):
        assert tuple(levels_of(GAMES[name])) == LEVELS


@pytest.mark.parametrize("level", LEVELS)
def test_one_bot_plays_legally_under_every_option_of_both_games(level):
    bot, seen = pakka.bot(level, seed=1), set()
    for seed, (game, options) in enumerate(TABLES):
        # Random play reaches odd corners, such as turned-up kings and redoubles.
        for match in random_play(game, seed, rounds=3, **options):
            if match.turn is not None:
                view = match.view(match.turn)
                assert bot.choose(view) in view.legal_moves
                seen.update(view.legal_moves)
    assert {"stock", "swap", "X3"} <= seen


@pytest.mark.parametrize("level", LEVELS)
@every_variant
def test_h1_hidden_cards_do_not_change_a_seeded_move(game, options, level):
    pairs = list(twins(game, seed=1, every=3, **options))
    assert len(pairs) > 2
    for match, twin, seat in pairs:
        one, other = (pakka.bot(level, seed=7).choose(each.view(seat)) for each in (match, twin))
        assert one == other


def test_the_seed_decides_a_random_bots_moves():
    view = (match := pakka.new_match("ristiklappi", seed=1)).view(match.turn)

    def moves(seed):
        bot = pakka.bot("random", seed=seed)
        return [bot.choose(view) for _ in range(60)]

    assert moves(1) == moves(1) != moves(2)
    assert moves(None) != moves(None)
    assert set(moves(1)) == set(view.legal_moves)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_asked_out_of_turn_says_so(level):
    match = pakka.new_match("rassi", seed=1)
    for seat in (None, (match.turn + 1) % 4):
        with pytest.raises(ValueError, match="seat in turn"):
            pakka.bot(level).choose(match.view(seat))


def test_a_bot_asked_after_the_end_says_so():
    *_, match = random_play("ristiklappi", 1, target=1)
    with pytest.raises(ValueError, match="match is over"):
        pakka.bot().choose(match.view(match.turn))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_can_be_sent_to_another_process(level):
    view = (match := pakka.new_match("ristiklappi", seed=1)).view(match.turn)
    bot = pakka.bot(level, seed=3)
    assert pickle.loads(pickle.dumps(bot)).choose(view) == bot.choose(view)


def test_a_bad_level_or_seed_is_named():
    with pytest.raises(ValueError, match="Did you mean normal"):
        pakka.bot("Normall")
    with pytest.raises(ValueError, match="seed is a whole number"):
        pakka.bot("easy", seed="one")
