"""K1 to K17. Seat 0 leads first, so team 0 takes every trick in which nobody matches."""

import pytest

from pakka.engine.state import MatchState
from pakka.games.ristiklappi.rules.options import RistiklappiRules
from pakka.games.ristiklappi.rules.scoring import Pile, result, settle
from tests.positions import after, legal, random_play, refusal, ristiklappi

# Eight early tricks for team 0, which use up the stock and leave all kings and queens.
QUIET_TRICKS = [
    *("2C 3C 4C 5C", "3D 2D 4D 5D", "4H 2H 3H 5H", "5S 2S 3S 4S"),
    *("6C 7C 8C 9C", "7D 6D 8D 9D", "8H 6H 7H 9H", "9S 6S 7S 8S"),
]
THREE_SEVENS_LED = "7C 2C 3C 4C  7D 2D 3D 4D  7H 2H 3H 4H"


def quiet(tricks):
    return " ".join(QUIET_TRICKS[:tricks])


def dirty_at_the_late_tricks(moves):
    """Team 0 has taken a queen in the eighth trick, and leads the ninth."""
    return ristiklappi(moves=f"{quiet(7)} 9S QC 7S 8S {moves}")


def piles(match):
    return match.view(None).piles


def outcomes(own, other, forfeit=False):
    return result(RistiklappiRules(forfeit=forfeit), (own, other)).outcomes


def clean(points, tricks=5):
    return Pile(tricks, points, "clean")


def dirty(points, tricks=5):
    return Pile(tricks, points, "dirty")


@pytest.mark.parametrize(
    ("card", "points"), [("AS", 11), ("10S", 10), ("KS", 4), ("QS", 3), ("JS", 2), ("9S", 0)]
)
def test_k1_what_each_card_is_worth(card, points):
    assert piles(ristiklappi(moves=f"2C 3C 4C {card}"))[0].points == points


def test_k2_the_last_card_of_the_rank_led_wins():
    assert ristiklappi(moves="7C 7D AS 7H").view(None).tricks[0].winner == 3


def test_k2_if_nobody_matches_the_leader_wins():
    assert ristiklappi(moves="2C AS AH KD").view(None).tricks[0].winner == 0


def test_k2_nobody_has_to_match():
    match = ristiklappi("", "2C 3C 4C 7D KS AS", moves="7C")
    assert legal(match) == "2C 3C 4C 7D KS AS stock"


def test_k3_the_sixth_card_is_not_replaced():
    view = after(ristiklappi("9C"), "9C").view(0)
    assert (len(view.hand), view.stock) == (5, 28)


@pytest.mark.parametrize("options", [{"deal": 5}, {"refill": 6}])
def test_k3_a_short_hand_draws_at_once_before_the_next_player_moves(options):
    assert "AS" in after(ristiklappi("9C", top="AS", **options), "9C").view(0).hand


def test_k3_nothing_is_drawn_once_the_stock_is_gone():
    assert ristiklappi(moves=f"{quiet(8)} JC").view(None).hand_sizes == (4, 5, 5, 5)


def test_k4_the_top_card_is_turned_up_and_played_and_nothing_is_drawn():
    before = ristiklappi(top="AS", deal=5)
    view = after(before, "stock").view(0)
    assert (view.trick.cards, view.trick.from_stock) == (("AS",), (0,))
    assert (view.hand, view.stock) == (before.view(0).hand, 31)


def test_k4_the_stock_closes_to_a_hand_with_a_card_for_every_trick_left():
    gambles = " ".join(f"stock:{trick}" for trick in QUIET_TRICKS[:7])
    match = ristiklappi(moves=gambles)
    assert (len(match.view(0).hand), match.view(0).stock) == (6, 3)
    assert refusal(match, "stock") == "stock_share_used"


def test_k4_an_empty_stock_cannot_be_played():
    assert refusal(ristiklappi(moves=quiet(8)), "stock") == "stock_empty"


@pytest.mark.parametrize(("options", "early"), [({}, 8), ({"deal": 5}, 8), ({"refill": 6}, 7)])
def test_k5_a_trick_is_early_if_it_began_with_a_stock_even_if_that_then_ran_out(options, early):
    view = ristiklappi(moves=f"{quiet(8)} JC QC KC AC", **options).view(None)
    assert [trick.late for trick in view.tricks] == [False] * early + [True] * (9 - early)


def test_k6_a_rank_may_not_be_led_a_fourth_time_running():
    assert refusal(ristiklappi("7S", moves=THREE_SEVENS_LED), "7S") == "lead_limit"


def test_k6_after_another_lead_the_rank_is_free_again():
    assert "7S" in legal(ristiklappi("7S", moves=f"{THREE_SEVENS_LED} 8C 2S 3S 4S"))


def test_k6_only_the_leader_is_barred():
    assert "7S" in legal(ristiklappi("", "7S", moves=f"{THREE_SEVENS_LED} 8C"))


def test_k6_the_last_trick_is_exempt():
    jacks = "JC 10H QD KD  JD 10S QH KH  JH AD QS KS"
    match = ristiklappi("JS", moves=f"{quiet(8)} AC 10C 10D QC {jacks}")
    assert legal(match) == "JS"


def test_k7_the_fourth_king_may_not_go_into_an_early_trick():
    assert refusal(ristiklappi("KS", moves="2C KC KD KH"), "KS") == "fourth_king"


def test_k7_kings_in_the_open_trick_count():
    assert refusal(ristiklappi("", "", "", "KS", moves="KC KD KH"), "KS") == "fourth_king"


def test_k7_in_a_late_trick_the_fourth_king_is_free():
    assert "KS" in legal(ristiklappi("", "", "", "KS", moves=f"{quiet(8)} KC KD KH"))


def test_k8_a_barred_card_from_the_stock_is_shown_and_goes_to_the_hand():
    match = ristiklappi(moves="KC KD KH stock:KS")
    (shown,) = match.view(None).turned_up
    assert (shown.seat, shown.card, shown.reason) == (3, "KS", "fourth_king")
    assert "KS" in match.view(3).hand


def test_k8_the_same_player_must_then_play_from_the_hand():
    match = ristiklappi(moves=f"{THREE_SEVENS_LED} stock:7S")
    assert match.turn == 0
    assert refusal(match, "stock") == "stock_already_turned"
    assert refusal(match, "7S") == "lead_limit"


def test_k8_the_stock_is_legal_whatever_lies_on_top():
    assert "stock" in legal(ristiklappi(moves="KC KD KH", top="KS"))


def test_k9_a_queen_taken_early_dirties_whoever_played_it():
    assert [pile.clean for pile in piles(ristiklappi(moves="2C QS 3C 4C"))] == [False, True]


def test_k9_a_queen_in_a_late_trick_does_no_harm():
    assert piles(ristiklappi(moves=f"{quiet(8)} JC QS QH QD"))[0].clean


def test_k10_a_king_taken_late_cleans_whoever_played_it():
    assert piles(dirty_at_the_late_tricks("JC KH 10C 10D"))[0].dirt == "cleaned"


def test_k10_a_king_on_a_queen_lead_cleans_nothing():
    assert piles(dirty_at_the_late_tricks("QS KH 10C 10D"))[0].dirt == "dirty"


def test_k10_a_king_that_the_other_team_takes_cleans_nothing():
    assert piles(dirty_at_the_late_tricks("KC KH 10C 10D"))[0].dirt == "dirty"


def test_k10_a_king_taken_early_cleans_nothing():
    assert piles(ristiklappi(moves="2C QS 3C 4C  KC 2D 3D 4D"))[0].dirt == "dirty"


def test_k10_one_king_cleans_all_queens():
    assert piles(ristiklappi(moves=f"{quiet(7)} 9S QC QD QH  KC 10C 10D 10H"))[0].clean


def test_k11_a_clean_team_with_the_majority_scores_a_game_point():
    late = "10C JC QC KC  JD QD KD AD  QH KH AH 10H  KS AS 10S JS  AC 10D JH QS"
    match = ristiklappi(moves=f"{quiet(8)} {late}")
    assert (match.results[0].points, match.scores) == ((120, 0), (1, 0, 1, 0))


@pytest.mark.parametrize(
    ("own", "other", "scores"),
    [
        (clean(61), clean(59), True),
        (clean(60), clean(60), False),
        (clean(60), dirty(60), False),
        (dirty(100), clean(20), False),
        (clean(20), dirty(100), False),
    ],
)
def test_k11_nobody_else_scores(own, other, scores):
    assert [outcome == "win" for outcome in outcomes(own, other)] == [scores, False]


def test_k12_with_forfeit_a_dirty_team_hands_the_point_to_a_clean_one():
    assert outcomes(clean(4), dirty(116), forfeit=True) == ("win", "piss_game")


def test_k12_but_not_to_one_under_four_points_or_dirty_itself():
    assert "win" not in outcomes(clean(2), dirty(118), forfeit=True)
    assert "win" not in outcomes(dirty(50), dirty(70), forfeit=True)


@pytest.mark.parametrize(
    ("own", "name"),
    [
        (clean(61), "win"),
        (clean(0, tricks=0), "kortiton_lappi"),
        (dirty(3), "piss_lappi"),
        (clean(3), "piss_lappi"),
        (clean(0), "lappi"),
        (clean(2), "lappi"),
        (dirty(60), "piss_game"),
        (dirty(100), "piss_game"),
        (clean(60), "tie"),
        (clean(4), "respectable_loss"),
        (clean(59), "respectable_loss"),
    ],
)
def test_k13_an_outcome_is_the_first_name_that_fits(own, name):
    assert outcomes(own, clean(120 - own.points))[0] == name


def test_k14_the_first_team_to_reach_the_target_wins_the_match():
    *_, before, end = random_play("ristiklappi", 1, target=3)
    assert (max(before.scores), before.winners) == (2, ())
    assert end.winners in [(0, 2), (1, 3)]
    assert (end.scores[end.winners[0]], end.turn) == (3, None)


def test_k15_without_queens_nobody_gets_dirty_and_the_fourth_king_need_not_wait():
    assert piles(ristiklappi(moves="2C QC 3C 4C", queens=False))[0] == Pile(1, 3, "clean")
    assert ristiklappi(moves="KC KD KH KS", queens=False).turn == 3
    assert result(RistiklappiRules(queens=False), (clean(3), clean(117))).outcomes[0] == "lappi"


def test_k16_without_blind_the_stock_is_never_legal():
    assert refusal(ristiklappi(blind=False), "stock") == "no_blind"
    for match in random_play("ristiklappi", 1, rounds=1, blind=False):
        assert "stock" not in legal(match)


@pytest.mark.parametrize(
    ("losers", "points"),
    [(clean(4), 1), (dirty(30), 2), (clean(2), 3), (clean(0, tricks=0), 4), (dirty(3), 5)],
)
def test_k17_a_shameful_loss_gives_the_winners_more_game_points(losers, points):
    rules, zeros = RistiklappiRules(graded=True, target=3), (0, 0, 0, 0)
    ended = result(rules, (losers, clean(120 - losers.points)))
    settled = settle(rules, MatchState(zeros, zeros), ended)
    assert settled.scores == (0, points, 0, points)
    assert settled.winners == ((1, 3) if points >= 3 else ())
