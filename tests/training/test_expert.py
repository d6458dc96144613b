"""`expert`. Its strength is measured by benchmarks/strength.py."""

import pickle
from itertools import islice

import pytest

import pakka
from pakka.bots.network.model import shipped_model
from pakka.lab.training import expert
from tests.arena.duels import duel, played
from tests.coach.matches import turns
from tests.positions import random_play
from tests.twins import twin
from tests.variants import every_variant


@pytest.mark.parametrize(("game", "options"), [("rassi", {"players": 2}), ("ristiklappi", {})])
def test_h1_one_seed_gives_one_move_whatever_the_hidden_cards_and_not_always_hards(game, options):
    own_ideas = 0
    for match in islice(turns(game, 1, ("hard",), **options), 52):
        view = match.view(match.turn)
        other = (twin(match, match.turn) or match).view(match.turn)
        move = pakka.bot("expert", seed=2).choose(view)
        assert pickle.loads(pickle.dumps(pakka.bot("expert", seed=2))).choose(other) == move
        ratings = shipped_model(game).rate(view)
        own_ideas += ratings[move] < max(ratings.values())
    assert own_ideas > 0


@every_variant
def test_it_plays_legally_under_every_rule_and_after_any_play(game, options):
    bot, matches = pakka.bot("expert", seed=1), list(random_play(game, 1, **options))[:-1]
    for match in matches[:: len(matches) // 4]:
        view = match.view(match.turn)
        assert bot.choose(view) in view.legal_moves


def test_b1_no_rollout_can_talk_it_out_of_hards_habits(monkeypatch):
    model, tried = shipped_model("ristiklappi"), []

    def noting(view, ratings, seed):
        tried.append((view, ratings))
        return ratings

    monkeypatch.setattr(expert, "_rolled_out", noting)
    for match in islice(turns("ristiklappi", 1, ("normal",)), 3, None, 4):
        view = match.view(match.turn)
        assert pakka.bot("expert", seed=1).choose(view) in model.rate(view)
    assert all(moves.keys() <= model.rate(view).keys() for view, moves in tried)
    assert sum(len(model.rate(view)) < len(view.legal_moves) for view, _ in tried) > 5


def test_b3_it_enters_the_arena_and_one_seed_gives_one_result():
    first, again = (played(duel("rassi", "expert", "easy", 3, players=2)) for _ in range(2))
    assert first.trials == again.trials


@pytest.mark.parametrize("name", ["expert", "ismcts:10"])
def test_a_bot_that_searches_needs_the_view_of_the_seat_in_turn(name):
    bot, match = pakka.bot(name, seed=1), pakka.new_match("ristiklappi", seed=1)
    assert repr(bot.with_seed(2)) == f"<Bot {name}>"
    with pytest.raises(ValueError, match="seat in turn"):
        bot.choose(match.view(None))
