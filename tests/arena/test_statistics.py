"""The intervals agree with the books, and cover the truth as often as they claim."""

from math import comb
from random import Random

import pytest

from pakka.lab.arena.statistics import Timing, exact_rate, rate, ratio, student_t


@pytest.mark.parametrize(
    ("freedom", "printed"), [(1, 12.706), (5, 2.571), (6, 2.447), (29, 2.045), (1000, 1.962)]
)
def test_students_t_matches_the_printed_table(freedom, printed):
    assert student_t(freedom) == pytest.approx(printed, rel=1e-3)


def test_equal_trials_give_the_plain_t_interval():
    assert ratio([2, 4, 6, 8], [2, 2, 2, 2]) == pytest.approx((2.5, 2.054), abs=1e-3)


def test_one_trial_gives_no_interval():
    assert ratio([3], [2]) == (1.5, None)


def test_the_interval_for_matches_of_any_length_covers_95_times_in_100():
    random, covered = Random(1), 0
    for _ in range(1000):
        lengths = [random.randint(3, 12) for _ in range(30)]
        mean, ci95 = ratio([random.gauss(0.4 * n, n**0.5) for n in lengths], lengths)
        covered += abs(mean - 0.4) <= ci95
    assert 930 <= covered <= 970


def test_wins_and_losses_give_wilsons_interval():
    assert rate([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.490, 0.943), abs=1e-3)


def test_a_clean_sweep_is_no_certainty():
    assert rate([1] * 10) == pytest.approx((1, 0.722, 1), abs=1e-3)


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"),
    [(8, 10, 0.4439, 0.9748), (2, 2, 0.1581, 1), (0, 20, 0, 0.1684), (5000, 10000, 0.4902, 0.5098)],
)
def test_the_exact_interval_matches_the_printed_table(hits, trials, low, high):
    assert exact_rate(hits, trials) == pytest.approx((hits / trials, low, high), abs=1e-4)


@pytest.mark.parametrize("sides", [2, 3, 4, 9])
def test_the_exact_interval_misses_an_equal_share_at_most_one_time_in_forty_each_way(sides):
    for trials in range(1, 25):
        chances = {
            exact_rate(hits, trials): comb(trials, hits) * (sides - 1) ** (trials - hits)
            for hits in range(trials + 1)
        }
        assert sum(n for won, n in chances.items() if won.low > 1 / sides) <= sides**trials / 40
        assert sum(n for won, n in chances.items() if won.high < 1 / sides) <= sides**trials / 40


def test_decks_that_agree_give_a_narrower_interval():
    steady, wild = rate([0.5, 0.75] * 20), rate([0.25, 1] * 20)
    assert wild.low < steady.low < 0.625 < steady.high < wild.high


def test_time_per_move_has_an_exact_mean_and_a_close_p99():
    timing, rest = Timing(), Timing()
    for millisecond in range(1, 1001):
        (timing if millisecond % 3 else rest).add(millisecond * 10**6)
    timing.merge(rest)
    assert (timing.moves, timing.mean_ms) == (1000, 500.5)
    assert timing.p99_ms == pytest.approx(990, rel=0.02)
