"""`expert`. Its strength is measured by benchmarks/expert.py."""

import pickle
from itertools import islice

import numpy as np
import pytest

import pakka
from pakka.bots.network.encoding import ACTION
from pakka.bots.network.model import shipped_model
from pakka.engine.cards import ORDER
from pakka.games.ristiklappi.bots.hard import keep_to_partner_habits
from pakka.lab.training import expert
from pakka.lab.training.interface import training_of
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


class FixedRollouts:
    """In place of `Rollouts`: each move's results are what `result` says, with noise."""

    def __init__(self, monkeypatch, result, noise=0.0):
        self.result, self.noise, self.asked = result, noise, []
        monkeypatch.setattr(expert, "Rollouts", lambda *_: self)

    def play(self, moves, rollouts):
        self.asked.append(moves)
        noise = np.outer((-1) ** np.arange(rollouts), [ORDER[move] for move in moves])
        return np.array([self.result(move) for move in moves]) + self.noise * noise


def test_b1_rollouts_can_talk_it_out_of_no_habit_towards_a_partner(monkeypatch):
    model, tempted, gifts = shipped_model("ristiklappi"), 0, 0
    for match in islice(turns("ristiklappi", 1, ("normal",)), 3, None, 4):
        view = match.view(match.turn)
        hards, kind = model.rate(view), keep_to_partner_habits(view, model.utilities(view))
        FixedRollouts(monkeypatch, lambda move, hards=hards: 0 if move in hards else 100)
        move = pakka.bot("expert", seed=1).choose(view)
        assert move in kind
        tempted += len(view.tricks) >= 8 and len(kind) < len(view.legal_moves)
        gifts += move not in hards
    assert tempted > 0
    assert gifts > 0


def a_close_choice():
    """A view in which the network's two best ranks are about as good, and a card of each."""
    for match in turns("rassi", 1, ("hard",), players=2):
        view = match.view(match.turn)
        ratings = shipped_model("rassi").rate(view)
        by_rank = {ACTION[move]: move for move in sorted(ratings, key=ratings.get, reverse=True)}
        best, *rest = by_rank.values()
        if rest and ratings[best] - ratings[rest[0]] < 0.03:
            return view, ACTION[best], ACTION[rest[0]]
    raise AssertionError


@pytest.mark.parametrize(("gain", "departs"), [(0.1, False), (5, True)])
def test_it_leaves_hards_move_only_for_a_gain_that_is_worth_it(monkeypatch, gain, departs):
    view, best, second = a_close_choice()
    FixedRollouts(monkeypatch, lambda move: gain * (ACTION[move] == second))
    assert ACTION[pakka.bot("expert", seed=1).choose(view)] == (second if departs else best)


@pytest.mark.parametrize(("noise", "repeats"), [(0, 1), (100, training_of("rassi").search.repeats)])
def test_it_thinks_on_only_while_the_choice_is_in_doubt(monkeypatch, noise, repeats):
    rollouts = FixedRollouts(monkeypatch, lambda _: 0, noise)
    pakka.bot("expert", seed=1).choose(a_close_choice()[0])
    assert len(rollouts.asked) == repeats


def test_b3_it_enters_the_arena_and_one_seed_gives_one_result():
    first, again = (played(duel("rassi", "expert", "easy", 3, players=2)) for _ in range(2))
    assert first.trials == again.trials


@pytest.mark.parametrize("name", ["expert", "ismcts:10"])
def test_a_bot_that_searches_needs_the_view_of_the_seat_in_turn(name):
    bot, match = pakka.bot(name, seed=1), pakka.new_match("ristiklappi", seed=1)
    assert repr(bot.with_seed(2)) == f"<Bot {name}>"
    with pytest.raises(ValueError, match="seat in turn"):
        bot.choose(match.view(None))
