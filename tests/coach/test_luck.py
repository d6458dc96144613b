"""Luck and grades. No test pins a value of the network."""

from dataclasses import replace

import pytest

from pakka.coach.grade import FEWEST_DECISIONS, grade
from pakka.coach.luck import ledger
from pakka.coach.review import review
from pakka.engine.match import from_record
from tests.coach.matches import record


def cost_of(match, seat, rounds=None):
    return sum(round.loss for round in review(match, seat).rounds[:rounds])


def test_a_teams_margin_is_split_into_each_seats_cost_and_luck():
    match = record("ristiklappi", 1, ("random", "easy", "normal", "hard"), target=2)
    scores, found = from_record(match).scores, ledger(match).breakdown(0, decimals=6)
    own, left, partner, right = (cost_of(match, seat) for seat in range(4))
    assert min(own, left, partner) > right == 0
    assert (found.rounds, found.margin) == (len(match.rounds), scores[0] - scores[1])
    assert (found.cost, found.partner_cost, found.opponents_cost, found.luck) == pytest.approx(
        (own, partner, left, found.margin + own + partner - left), abs=1e-5
    )


def test_rounds_after_a_seat_went_out_are_not_its_own_and_all_luck_adds_up_to_nothing():
    match = record("rassi", 1, ("random",), players=3, limit=20)
    whole = ledger(match)
    found = [whole.breakdown(seat, decimals=6) for seat in range(3)]
    first_out = min(range(3), key=lambda seat: found[seat].rounds)
    assert found[first_out].rounds < len(match.rounds)
    assert ledger(match, first_out).breakdown(first_out) == whole.breakdown(first_out)
    assert all(each.luck and each.partner_cost is None for each in found)
    assert sum(each.luck for each in found) == pytest.approx(0, abs=1e-4)


def test_an_unfinished_round_has_no_margin_and_so_no_cost():
    match = record("ristiklappi", 1, ("random",), target=2)
    first, second = match.rounds[:2]
    cut = replace(match, rounds=(first, second._replace(moves=second.moves[:-1])))
    found = ledger(cut).breakdown(0, decimals=6)
    assert (found.rounds, found.cost) == (1, pytest.approx(cost_of(cut, 0, 1), abs=1e-5))
    assert found.cost < cost_of(cut, 0) - 0.001


def test_each_level_gets_its_own_grade():
    match = record("rassi", 1, ("easy", "normal", "hard"), players=3)
    assert [review(match, seat).grade.name for seat in range(3)] == ["easy", "normal", "hard"]


@pytest.mark.parametrize(
    ("cost", "value", "name"),
    [
        (2, 2.5, "normal_hard"),
        (6, 1.5, "easy_normal"),
        (10, 0.5, "below_easy"),
        (99, 0, "below_easy"),
    ],
)
def test_a_grade_lies_between_the_levels_whose_costs_are_nearest(cost, value, name):
    found = grade(FEWEST_DECISIONS, cost, easy=8, normal=4)
    assert (found.value, found.name) == (value, name)


def test_a_higher_cost_is_a_lower_grade_even_where_easy_did_better_than_normal():
    values = [grade(50, cost, easy=3, normal=4).value for cost in (3, 4, 4.5, 5)]
    assert values == sorted(set(values), reverse=True)


def test_too_little_to_go_by_gets_no_grade():
    assert grade(FEWEST_DECISIONS - 1, 1, easy=8, normal=4) is None
    assert grade(FEWEST_DECISIONS, 0, easy=0, normal=0) is None


def test_the_outcome_is_the_matchs_and_a_seat_that_is_out_has_lost_already():
    match = record("rassi", 1, ("random",), players=3, limit=20)
    (winner,) = from_record(match).winners
    outcomes = [ledger(match).breakdown(seat).outcome for seat in range(3)]
    assert outcomes == ["won" if seat == winner else "lost" for seat in range(3)]
    cut = ledger(replace(match, rounds=match.rounds[:-1]))
    outcomes = sorted(cut.breakdown(seat).outcome for seat in range(3))
    assert outcomes == ["lost", "unfinished", "unfinished"]
