"""Three or more bots, and why one loses."""

import json
import re

import pytest


@pytest.mark.parametrize("game", ["ristiklappi", "rassi"])
def test_a_round_robin_ranks_by_the_margins_of_its_own_duels(arena, game):
    flags = "--decks 40 --seed 3 --workers 1 --json"
    robin = json.loads(arena(f"{game} normal random mine:First {flags}").out)
    assert robin["ranking"][0]["bot"] == "normal"
    margins = [
        json.loads(arena(f"{game} normal {other} {flags}").out)["mean"]
        for other in ("random", "mine:First")
    ]
    assert robin["ranking"][0]["mean"] == pytest.approx(sum(margins) / 2)
    assert len(robin["duels"]) == {"ristiklappi": 3, "rassi": 6}[game]


def test_the_cross_table_has_an_interval_in_every_cell(arena):
    run = arena("ristiklappi random normal easy --decks 30 --seed 1 --workers 1")
    rows = run.out.splitlines()[-3:]
    assert [row.split()[1] for row in rows] == ["normal", "easy", "random"]
    assert [len(re.findall(r"[+-]\d\.\d{3} ± \d\.\d{3}", row)) for row in rows] == [3, 3, 3]


def test_a_bot_cannot_enter_twice(arena):
    run = arena("rassi easy normal easy")
    assert (run.status, run.err) == (2, "pakka: 'easy' is entered twice.\n")


@pytest.mark.parametrize(("game", "worst"), [("ristiklappi", "piss_game"), ("rassi", "took_last")])
def test_the_outcomes_add_up_to_the_margin(arena, game, worst):
    duel = json.loads(arena(f"{game} random normal --decks 60 --seed 1 --workers 1 --json").out)
    outcomes = duel["outcomes"].values()
    assert sum(each["margin"] for each in outcomes) == pytest.approx(duel["mean"])
    assert sum(each["first"] for each in outcomes) == pytest.approx(1)
    assert sum(each["second"] for each in outcomes) == pytest.approx(1)
    assert duel["outcomes"][worst]["margin"] < 0


def test_a_sample_with_no_spread_gets_a_warning_and_no_interval(arena):
    run = arena("rassi mine:First mine:First --decks 9 --seed 1 --workers 1")
    assert "Warning: every trial" in run.err
    assert re.search(r"Margin a round +\+0\.000\n", run.out)
