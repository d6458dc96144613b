"""R1 to R15. The last seat deals, so seat 0 is asked first and leads first."""

import pytest

import pakka
from pakka.engine.match import position_of
from pakka.games.rassi.rules.options import RassiRules
from pakka.games.rassi.rules.scoring import RassiResult, RassiState, settle
from tests.positions import after, legal, random_play, rassi, refusal

# Seat 1 equals every lead and so takes the trick; then seat 0 does, and so on. Seat 1 leads last.
FIVE_TRICKS = "2C 2D  3C 3D  4C 4D  5C 5D  6C 6D"


def last_trick(lead, reply, answers="keep keep keep keep", **options):
    """Two players. Seat 1 leads the sixth trick, and seat 0 replies."""
    return rassi("", "", moves=f"{answers} {FIVE_TRICKS} {lead} {reply}", **options)


def asked(match, answers):
    """Who is asked what, before each of `answers`."""
    questions = []
    for answer in answers.split():
        questions.append((match.turn, match.view(None).question))
        match = match.play(answer)
    assert match.view(None).question is None
    return questions


def test_r1_each_player_still_in_is_dealt_six_cards():
    views = (match.view(None) for match in random_play("rassi", 1, limit=10))
    view = next(view for view in views if len(view.playing) == 3)
    assert view.hand_sizes == tuple(6 * (score < 10) for score in view.scores)


def test_r2_the_ace_is_high():
    assert legal(rassi("", "2C 3C 10C JC QC AC", moves="KS")) == "AC"


def test_r2_a_joker_is_an_ace_in_every_respect():
    assert rassi("", "", "", moves="X1 AS X2").turn == 2
    assert rassi("", "", moves="X1 AS").turn == 1
    assert "swap" in legal(rassi("X1 X2 AS 10C 9C 2C", "", moves=None))


def test_r3_each_question_goes_round_from_the_dealers_left_and_the_dealer_answers_too():
    assert asked(rassi("", "", "", moves=None, dealer=0), "keep " * 6) == [
        (seat, question) for question in ("free", "double") for seat in (1, 2, 0)
    ]


def test_r3_only_those_who_doubled_are_asked_to_redouble():
    match = rassi("", "", "", moves="keep keep keep")
    assert asked(match, "swap keep swap keep keep")[3:] == [(0, "redouble"), (2, "redouble")]


def test_r3_a_swap_throws_all_six_cards_and_takes_the_top_six():
    match = rassi("2C 3C 4C 5C 6C 7C", "", top="AS KS QS JS 10S 9S", moves=None)
    view = after(match, "swap").view(0)
    assert view.hand == ("9S", "10S", "JS", "QS", "KS", "AS")
    assert (view.thrown, view.stock) == (match.view(0).hand, 36)


@pytest.mark.parametrize("face", ["JC", "QC", "KC"])
def test_r3_a_hand_with_a_face_card_is_not_free(face):
    assert refusal(rassi(face, "", moves=None), "swap") == "hand_not_free"


def test_r3_one_player_can_swap_three_times_for_stakes_of_one_two_and_four():
    stories = ["swap", "swap keep swap", "swap keep swap keep swap"]
    multipliers = [rassi("", "", moves=moves).view(None).multipliers for moves in stories]
    assert multipliers == [(1, 1), (2, 1), (4, 1)]


def test_r3_no_card_is_played_during_the_questions_and_no_answer_given_after_them():
    assert refusal(rassi("9C", "", moves=None), "9C") == "answer_first"
    assert refusal(rassi("", ""), "keep") == "no_question"


def test_r4_a_player_who_can_only_keep_is_still_asked():
    match = rassi("", "KS", "", moves="keep")
    assert (match.turn, legal(match)) == (1, "keep")


def test_r5_the_questions_stop_partway_once_the_stock_is_under_six():
    match = rassi(moves="keep " * 7 + "keep swap swap", players=7)
    assert (match.view(None).stock, match.view(None).question, match.turn) == (0, None, 0)


def test_r5_nine_players_are_asked_nothing_but_eight_are():
    assert pakka.new_match("rassi", players=9, jokers=3).view(None).question is None
    assert pakka.new_match("rassi", players=8).view(None).question == "free"


def test_r6_the_leader_plays_any_card():
    assert legal(rassi("2C 5C 9C JC KC AC", "")) == "2C 5C 9C JC KC AC"


def test_r6_who_can_equal_or_beat_must_with_any_card_that_does():
    match = rassi("", "2C 5C 9C JC KC AC", moves="9S")
    assert legal(match) == "9C JC KC AC"
    assert refusal(match, "2C") == "must_beat"


def test_r6_who_cannot_plays_a_card_of_their_lowest_rank():
    match = rassi("", "3C 3D 5C 9C JC QC", moves="KS")
    assert legal(match) == "3C 3D"
    assert refusal(match, "QC") == "must_play_lowest"


def test_r6_the_card_to_beat_is_the_highest_so_far_not_the_one_led():
    assert legal(rassi("", "", "2C 6C 9C JC KC AC", moves="5S QS")) == "KC AC"


def test_r7_with_duck_the_lowest_rank_is_always_open():
    match = rassi("", "2C 2D 5C JC KC AC", moves="QS", duck=True)
    assert legal(match) == "2C 2D KC AC"
    assert refusal(match, "5C") == "must_beat_or_duck"


def test_r8_the_highest_card_wins_and_of_equals_the_last():
    assert rassi("", "", "", "2C 3C 4C 5C 6C", moves="9C KC KD 2D").turn == 2


def test_r8_played_cards_stay_face_up_all_round():
    tricks = rassi("", "", moves=FIVE_TRICKS).view(None).tricks
    assert [card for trick in tricks for card in trick.cards] == FIVE_TRICKS.split()


@pytest.mark.parametrize(("lead", "reply", "loser"), [("AS", "2S", 0), ("2S", "X1", 1)])
def test_r9_in_the_sixth_trick_aces_and_jokers_are_lowest(lead, reply, loser):
    assert last_trick(lead, reply).results[0].loser == loser


@pytest.mark.parametrize(
    ("card", "value"), [("AS", 1), ("X1", 1), ("7S", 7), ("JS", 11), ("QS", 12), ("KS", 13)]
)
def test_r10_only_the_winner_of_the_sixth_trick_pays_the_cards_value(card, value):
    match = last_trick("AH", card)
    assert (match.results[0].card, match.scores) == (card, (value, 0))


def test_r10_the_losers_own_multiplier_counts_and_nobody_elses():
    answers = "keep keep swap swap keep swap"
    assert last_trick("7S", "9S", answers).scores == (18, 0)
    assert last_trick("9S", "7S", answers).scores == (0, 36)


def test_r11_a_player_who_reaches_the_limit_is_out_and_the_last_one_left_wins():
    assert last_trick("7S", "9S", limit=10).winners == ()
    match = last_trick("7S", "10S", limit=10)
    assert (match.winners, match.turn) == ((1,), None)


def test_r11_seats_keep_their_numbers_and_who_is_out_never_moves_again():
    *running, end = random_play("rassi", 1, players=5, limit=10)
    assert all(match.scores[match.turn] < 10 for match in running)
    assert [score < 10 for score in end.scores] == [seat in end.winners for seat in range(5)]


def test_r12_seven_cards_make_seven_tricks_and_a_swap_of_seven():
    match = rassi("", "", moves="keep keep swap keep keep", cards=7)
    assert (len(match.view(0).thrown), match.view(0).stock) == (7, 54 - 21)
    assert last_trick("7S", "9S", cards=7).results == ()
    assert last_trick("7S", "7D 9S AS", cards=7).results == (RassiResult(0, "9S", 9),)
    assert pakka.new_match("rassi", cards=7, players=7).view(0).question is None


@pytest.mark.parametrize("players", [8, 9])
def test_r12_seven_cards_allow_at_most_seven_players(players):
    with pytest.raises(ValueError, match=r"^With 7 cards in a hand, at most 7 can play\.$"):
        pakka.new_match("rassi", preset="kurkku", players=players)


def test_r13_without_swaps_no_question_is_asked():
    match = rassi("", "", moves=None, swaps=False)
    assert (match.view(0).question, refusal(match, "swap")) == (None, "no_question")


@pytest.mark.parametrize("card", ["AS", "X1"])
def test_r14_without_low_ace_an_ace_takes_the_last_trick_and_costs_14(card):
    assert last_trick(card, "KS", low_ace=False).scores == (0, 14)


@pytest.mark.parametrize(
    ("scores", "out", "came_back", "after_it", "winners"),
    [
        ((45, 20, 30), (), (), (30, 20, 30), ()),
        ((45, 20, 55), (2,), (2,), (20, 20, 55), ()),
        ((45, 0), (), (), (0, 0), ()),
        ((45, 0), (), (0,), (54, 0), (1,)),
    ],
)
def test_r15_a_comeback_gives_the_highest_total_of_those_still_in_once(
    scores, out, came_back, after_it, winners
):
    rules = RassiRules(players=len(scores), comeback=True)
    state = RassiState(scores, scores, out, came_back=came_back)
    settled = settle(rules, state, RassiResult(0, "9S", 9))
    assert (settled.scores, settled.winners, settled.points[0]) == (after_it, winners, 9)
    assert settled.came_back.count(0) == 1


def test_r15_everyone_is_told_and_a_sample_remembers():
    before = rassi("KS", "", moves=f"{FIVE_TRICKS} 7S", limit=10, comeback=True)
    events = position_of(before).play("KS").events_since(position_of(before))
    assert [event.type for event in events[-2:]] == ["round_ended", "came_back"]
    view = before.play("KS").view(1)
    assert (view.came_back, view.scores, view.previous.result.penalty) == ((0,), (0, 0), 13)
    assert pakka.sample(view, seed=1).view(1) == view
