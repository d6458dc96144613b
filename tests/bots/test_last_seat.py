"""B1 beyond the told stories: every sensible level, last to play in many positions."""

from functools import cache

import pytest

import pakka
from pakka.engine.cards import KING, QUEEN, RANK
from pakka.games.ristiklappi.bots.counting import partner_is_winning, takes_over
from pakka.games.ristiklappi.rules.trick import POINTS, dirties, led
from tests.bots.choosing import SENSIBLE

pytestmark = pytest.mark.parametrize("level", SENSIBLE)


@cache
def last_seats():
    """From matches among mixed players, which leave chances of every kind."""
    bots = pakka.bot("normal", seed=1), pakka.bot("random", seed=1), pakka.bot("easy", seed=1)
    views = []
    for seed in range(30):
        match = pakka.new_match("ristiklappi", seed=seed)
        while match.turn is not None:
            views.append(match.view(match.turn))
            match = match.play(bots[match.turn % 3].choose(views[-1]))
    return [view for view in views if len(view.trick.cards) == 3 and len(view.hand) > 1]


def moves(level, wanted):
    views = [view for view in last_seats() if wanted(view)]
    assert len(views) > 20
    return [(view, pakka.bot(level, seed=1).choose(view)) for view in views]


def holds(view, *points):
    return any(POINTS.get(move) in points for move in view.legal_moves)


def all_clean(view):
    return all(pile.clean for pile in view.piles) and not dirties(view.rules, view.trick)


def test_b1_the_partners_sure_trick_gets_an_ace_or_a_ten(level):
    def can_feed(view):
        return partner_is_winning(view) and all_clean(view) and holds(view, 10, 11)

    assert all(POINTS.get(move, 0) >= 10 for _, move in moves(level, can_feed))


def test_b1_the_opponents_get_no_ace_ten_or_jack_while_a_blank_is_held(level):
    def can_throw_a_blank(view):
        blanks = [card for card in view.legal_moves if POINTS.get(card) == 0]
        return not partner_is_winning(view) and not all(takes_over(view, c) for c in blanks)

    for view, move in moves(level, can_throw_a_blank):
        assert POINTS.get(move, 0) not in (2, 10, 11) or takes_over(view, move)


def test_b1_a_dirty_team_lays_its_king_on_a_sure_late_trick(level):
    def can_clean(view):
        needed = not view.piles[view.seat % 2].clean and KING not in map(RANK.get, view.trick.cards)
        counts = view.trick.late and led(view.trick) != QUEEN
        return needed and counts and partner_is_winning(view) and holds(view, 4)

    assert all(RANK[move] == KING for _, move in moves(level, can_clean))


def test_b1_a_clean_partners_early_trick_gets_no_queen(level):
    def at_stake(view):
        early = not view.trick.late and not dirties(view.rules, view.trick)
        return early and partner_is_winning(view) and view.piles[view.seat % 2].clean

    assert all(RANK.get(move) != QUEEN for _, move in moves(level, at_stake))
