"""When the arena calls a bot stronger."""

import pytest

from pakka.engine.registry import GAMES
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.playing import Batch, PlayResult, RoundResult
from pakka.lab.arena.results import DuelResults


def stronger(margins, whole_matches):
    """In Rassi for three, after a trial with each margin."""
    rules = GAMES["rassi"].rules({"players": 3})
    results = DuelResults(Duel("rassi", rules, "hard", "easy", len(margins), 1, whole_matches))
    plays = [PlayResult((RoundResult(each, "", ()),), 1 if each > 0 else -1) for each in margins]
    results.add(Batch([(play,) for play in plays]))
    return results.stronger()


@pytest.mark.parametrize(
    ("margins", "name"),
    [([1] * 2, None), ([1] * 3, None), ([1] * 4, "hard"), ([-1] * 9, None), ([-1] * 10, "easy")],
)
def test_a_run_of_matches_counts_once_an_equal_bot_has_it_under_one_time_in_forty(margins, name):
    assert stronger(margins, whole_matches=True) == name


@pytest.mark.parametrize(
    ("margins", "name"),
    [([5, 6, 5, 6, 5], None), ([5, 6] * 3, "hard"), ([-5, -6] * 3, "easy"), ([5, -4] * 3, None)],
)
def test_decks_count_from_the_sixth_if_the_interval_leaves_out_zero(margins, name):
    assert stronger(margins, whole_matches=False) == name
