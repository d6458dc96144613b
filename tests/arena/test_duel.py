"""Who plays what, and how it is scored."""

import json
from collections import Counter
from statistics import fmean

import pytest

import pakka
from pakka.engine.state import MatchState
from pakka.lab.arena.playing import play_batch
from tests.arena import own_bots
from tests.arena.duels import duel, played

FIRST = "tests.arena.own_bots:First"
WATCHED = "tests.arena.own_bots:Watched"


def records(duel):
    return [record.text for record in play_batch(duel, range(1, duel.trials + 1)).records]


def seat_of(name, record):
    return json.loads(record)["names"].index(name)


@pytest.mark.parametrize(("game", "sides"), [("ristiklappi", 2), ("rassi", 4)])
def test_each_deck_is_played_from_every_side(game, sides):
    seats = {}
    for text in records(duel(game, "easy", "random", 5, records=True)):
        record = json.loads(text)
        deal = record["dealer"], record["rounds"][0]["deck"]
        seats.setdefault(deal, []).append(seat_of("easy", text))
    assert list(seats.values()) == [list(range(sides))] * 5


def test_ristiklappis_margin_is_net_game_points_a_round():
    contest = duel("ristiklappi", "easy", "random", 20, records=True)
    nets = []
    for text in records(contest):
        scores, seat = pakka.load(text).scores, seat_of("easy", text)
        nets.append(scores[seat] - scores[seat + 1])
    results = played(contest)
    assert results.margin().mean == pytest.approx(fmean(nets))
    assert [rate.rate * 40 for rate in results.rates().values()] == pytest.approx(
        [nets.count(1), nets.count(0), nets.count(-1)]
    )


@pytest.mark.parametrize("players", [2, 5])
def test_rassis_margin_is_the_others_mean_penalty_less_ones_own(players):
    contest = duel("rassi", "easy", "random", 10, records=True, players=players, limit=10)
    margins = []
    for text in records(contest):
        penalties = list(pakka.load(text).scores)
        own = penalties.pop(seat_of("easy", text))
        margins.append(fmean(penalties) - own)
    assert played(contest).margin().mean == pytest.approx(fmean(margins))


@pytest.mark.parametrize("game", ["ristiklappi", "rassi"])
def test_duplicate_decks_cancel_all_luck_between_equal_bots(game):
    assert played(duel(game, FIRST, FIRST, 10)).margin() == (0, None)


def test_matches_are_played_to_the_end_from_each_side_in_turn():
    contest = duel("rassi", "easy", "random", 8, matches=True, records=True, limit=20)
    texts = records(contest)
    assert [seat_of("easy", text) for text in texts] == [0, 1, 2, 3] * 2
    winners = [json.loads(text)["names"][pakka.load(text).winners[0]] for text in texts]
    assert played(contest).rates()["won"].rate == winners.count("easy") / 8


def test_a_team_can_be_two_different_bots():
    contest = duel("ristiklappi", "normal+easy", "random", 1)
    assert contest.seating(0) == ("normal", "random", "easy", "random")
    assert contest.seating(1) == ("random", "normal", "random", "easy")
    assert list(played(contest).timings()) == ["normal", "easy", "random"]


def test_each_seat_of_each_playing_has_a_fresh_bot_with_its_own_seed(monkeypatch):
    monkeypatch.setattr(own_bots.Watched, "made", made := [])
    contest = duel("ristiklappi", WATCHED, "random", 3)
    played(contest)
    assert len({bot.seed for bot in made}) == len(made) == 3 * 2 * 2
    for bot in made:
        assert len(Counter(view.seat for view in bot.views)) == 1
        first = bot.views[0]
        assert pakka.new_match("ristiklappi", seed=bot.seed).view(first.seat).hand != first.hand


def test_every_move_is_timed():
    timings = played(duel("rassi", FIRST, "tests.arena.own_bots:Chatty", 3)).timings()
    two_answers_and_six_cards = 8
    assert [each.moves / two_answers_and_six_cards for each in timings.values()] == [12, 36]


def test_a_matchs_margin_counts_only_the_players_still_in():
    contest = duel("rassi", "easy", "random", 1, limit=20)
    settled = MatchState(scores=(5, 25, 13, 5), points=(0, 0, 8, 0), out=(1,))
    assert contest.game.margins(contest.rules, (0, 2, 3), settled) == {0: 4, 2: -8, 3: 4}
