"""Reviews. No test pins a value: each holds for any weights that play well."""

from dataclasses import replace
from statistics import fmean

import pytest

from pakka.coach.comparing import compare
from pakka.coach.lessons import LESSONS_PART
from pakka.coach.review import judge, least_mistake, review, theme_of, weaknesses
from pakka.engine.match import position_of, record_of
from pakka.engine.record import RoundRecord
from pakka.engine.registry import find_game
from tests.arena.duels import duel, played
from tests.coach.matches import record, turns
from tests.coach.test_hints import stored
from tests.positions import after, rassi, ristiklappi
from tests.twins import twin

every_game = pytest.mark.parametrize("game", ["ristiklappi", "rassi"])
SHORT = {"ristiklappi": {"target": 3}, "rassi": {"limit": 30}}

BLUNDERS = {
    "leaving an ace trick of 32 points to the opponents": (
        lambda: ristiklappi("", "", "", "AH 10H 2C 3D 4H 5S", moves="AC 10D AD"),
        "10H",
        {"AH"},
    ),
    "saving a king for the last trick instead of a two": (
        lambda: rassi("2C KH", "7C 8C", moves="AC 3C AD 3D AH 3H AS 3S"),
        "2C",
        {"KH"},
    ),
    "doubling away three aces and two twos": (
        lambda: rassi("2C 2D KS AC AD AH", "", moves="keep keep"),
        "swap",
        {"keep"},
    ),
}


@pytest.mark.parametrize(("position", "blunder", "right"), BLUNDERS.values(), ids=BLUNDERS)
def test_a_planted_blunder_is_found_where_it_was_made(position, blunder, right):
    match = position()
    worst = review(record_of(after(match, blunder)), match.turn).mistakes[0]
    assert (worst.view, worst.played) == (match.view(match.turn), blunder)
    assert worst.moves_before == len(position_of(match).moves)
    assert worst.better in right
    assert worst.fault is not None
    assert worst.reason.code != "best_estimate"


@every_game
def test_the_levels_rank_by_their_average_loss(game):
    def loss(level):
        matches = [record(game, seed, (level, "normal"), **SHORT[game]) for seed in range(4)]
        return fmean(review(match, seat).average_loss for match in matches for seat in (0, 2))

    assert (
        loss("random") > loss("easy") > loss("normal") > loss("hard") == pytest.approx(0, abs=1e-6)
    )


@every_game
def test_nothing_within_the_error_of_the_estimate_is_a_mistake(game):
    reviewed = review(record(game, 1, ("random",), **SHORT[game]), 0)
    assert all(each.gain > least_mistake(each.view) > 0 for each in reviewed.mistakes)
    assert len({least_mistake(each.view) for each in reviewed.mistakes}) > 1
    assert any(round.loss > round.cost + 1e-6 for round in reviewed.rounds)


def test_close_calls_make_up_for_few_mistakes_and_are_never_called_mistakes():
    reviews = [review(record("rassi", seed, limit=30), 0) for seed in range(6)]
    calls = [call for each in reviews for call in each.close_calls]
    assert calls
    assert not any(judge(call.view, call.played).is_mistake for call in calls)
    assert all(len(each.close_calls) <= max(0, 3 - len(each.mistakes)) for each in reviews)


def test_k11_nothing_is_a_mistake_once_the_round_is_decided():
    views = (match.view(match.turn) for match in turns("ristiklappi", 1, ("normal", "random")))
    decided = [
        view
        for view in views
        if view.trick.late and any(pile.clean and pile.points > 60 for pile in view.piles)
    ]
    assert {judge(view, move).loss for view in decided for move in view.legal_moves} == {0}


@every_game
def test_h1_a_review_has_no_hindsight(game):
    """Other hidden cards, and so another outcome, leave every verdict as it was."""
    mistakes = 0
    for seed in range(5):
        match = list(turns(game, seed, ("random",), **SHORT[game]))[24]
        for seat in range(4):
            reviews = [review(record_of(each), seat) for each in (match, twin(match, seat))]
            assert reviews[0].rounds == reviews[1].rounds
            mistakes += len(reviews[0].mistakes)
    assert mistakes


def test_a_round_that_has_only_been_dealt_is_not_listed():
    whole = record("rassi", 1, limit=10)
    dealt = replace(whole, rounds=(RoundRecord(whole.rounds[0].deck, ()),))
    assert (review(dealt, 0).rounds, review(dealt, 0).average_loss) == ([], 0)


@every_game
def test_the_costliest_kinds_of_mistake_come_first_and_each_has_a_lesson(game):
    mistakes = [
        m
        for seed in range(3)
        for m in review(record(game, seed, ("random",), **SHORT[game]), 0).mistakes
    ]
    costs = [each.cost for each in weaknesses(mistakes)]
    assert (len(costs), costs) == (3, sorted(costs, reverse=True))
    assert sum(costs) > sum(each.gain for each in mistakes) / 2
    lessons = {lesson.name for lesson in LESSONS_PART.of(find_game(game))}
    assert {theme_of(m.view, m.played, m.better).lesson for m in mistakes} <= lessons
    themes = {theme_of(m.view, m.played, m.better) for m in mistakes}
    assert len({theme.lesson for theme in themes}) == len(themes)


@pytest.mark.parametrize(("game", "decks"), [("ristiklappi", 100), ("rassi", 300)])
def test_following_the_review_wins_more_than_ignoring_it(game, decks):
    margin = played(duel(game, "tests.coach.heeding:Easy", "easy", decks)).margin()
    assert margin.mean > margin.ci95


@every_game
def test_a_review_says_of_each_mistake_what_the_comparison_of_moves_says(game):
    match = record(game, 2, ("random",), **SHORT[game])
    mistakes = [each for seat in (0, 1) for each in review(match, seat).mistakes]
    assert mistakes
    for each in mistakes:
        compared = compare(each.view, each.played)
        assert (compared.standing, compared.fault) == ("worse", each.fault)


def test_k9_a_better_move_that_may_make_its_team_dirty_says_so():
    match = stored("hint-stock-on-a-queen")
    view = match.view(match.turn)
    played = max(view.legal_moves, key=lambda move: judge(view, move).loss)
    found = review(record_of(match.play(played)), match.turn).rounds[-1]
    (last,) = (each for each in (*found.mistakes, *found.close_calls) if each.view == view)
    assert (last.better, last.caution.code) == ("stock", "stock_may_dirty")


@pytest.mark.parametrize(
    ("played", "better", "lesson"),
    [("KD", "9H", "middle_lead"), ("3H", "KD", "reading"), ("3H", "AS", "spare_ace")],
)
def test_the_lesson_for_a_lead_teaches_the_way_that_was_missed(played, better, lesson):
    match = rassi("3H 4S 9H KD AS", "")
    assert theme_of(match.view(match.turn), played, better).lesson == lesson
