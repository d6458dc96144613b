"""What the bots take for facts is checked against the hidden cards."""

from collections import Counter
from itertools import chain

import pytest

from pakka.bots.odds import chance_of_none
from pakka.engine.cards import ACE, RANK
from pakka.engine.match import position_of
from pakka.games.rassi.bots import counting as rassi_counting
from pakka.games.ristiklappi.bots import counting as ristiklappi_counting
from tests.positions import random_play, rassi


def moments(game, **options):
    """The view of the seat in turn, and the whole round, before each move of some random play."""
    for seed in range(12):
        for match in random_play(game, seed, rounds=2, **options):
            if match.turn is not None:
                yield match.view(match.turn), position_of(match).round


def ranks_of(*piles):
    return Counter(RANK[card] for card in chain(*piles))


def test_ristiklappis_unseen_cards_are_the_other_hands_and_the_stock():
    for view, round in moments("ristiklappi"):
        hidden = ranks_of(*round.hands, round.stock) - ranks_of(view.hand)
        assert Counter(ristiklappi_counting.unseen(view)) == hidden


@pytest.mark.parametrize("jokers", [0, 3])
def test_rassis_unseen_cards_include_what_the_others_threw_away(jokers):
    for view, round in moments("rassi", jokers=jokers):
        own = ranks_of(view.hand, view.thrown)
        hidden = ranks_of(*round.hands, *round.thrown, round.stock) - own
        assert Counter(rassi_counting.unseen(view)) == hidden


@pytest.mark.parametrize("duck", [False, True])
def test_h5_nobody_holds_a_rank_that_they_are_said_not_to_reach(duck):
    ruled_out = 0
    for view, round in moments("rassi", duck=duck):
        for seat, ranks in rassi_counting.shown_ranks(view).items():
            assert all(RANK[card] in ranks for card in round.hands[seat])
            ruled_out += ACE not in ranks
    assert bool(ruled_out) != duck


def test_playing_under_a_queen_shows_a_hand_without_one():
    view = rassi("", "", "", moves="QC 2D").view(2)
    assert rassi_counting.shown_ranks(view) == {1: range(2, 12)}


def test_the_chance_of_missing_two_cards_out_of_four():
    assert [chance_of_none(2, 4, drawn) for drawn in (0, 1, 2, 3, 9)] == [1, 1 / 2, 1 / 6, 0, 0]
