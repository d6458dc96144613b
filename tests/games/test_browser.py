"""What each game works out from a view, for the browser to draw."""

import pytest

import pakka
from pakka.engine.cards import RANK
from pakka.service.wire.games import shown
from tests.positions import after, random_play, rassi, ristiklappi


def test_ristiklappis_badges_are_the_card_points():
    badges = shown(pakka.new_match("ristiklappi").view(0)).badges
    assert (badges["AS"], badges["10D"], "9C" in badges) == (11, 10, False)
    assert sum(badges.values()) == 120


def test_rassi_marks_low_aces_and_jokers_in_the_last_trick():
    view = shown(pakka.new_match("rassi", jokers=1, cards=7).view(0))
    assert view.badges == dict.fromkeys(["AC", "AD", "AH", "AS", "X1"], 1)
    assert view.badges_from == 6
    assert shown(pakka.new_match("rassi", low_ace=False).view(0)).badges == {}


def test_each_seat_is_told_its_next_question_and_only_a_doubler_of_the_redouble():
    def questions(answers):
        match = after(rassi("", "", "", moves=None), answers)
        return [shown(match.view(seat)).own_question for seat in (0, 1, 2, None)]

    assert questions("") == ["free", "free", "free", None]
    assert questions("keep") == ["double", "free", "free", None]
    assert questions("keep keep keep  swap keep") == ["redouble", None, "double", None]
    assert questions("keep keep keep  swap keep keep  keep") == [None] * 4


@pytest.mark.parametrize(
    ("moves", "options", "guidance"),
    [
        ("", {}, "lead"),
        ("9C", {}, "beat"),
        ("9C", {"duck": True}, "beat_or_duck"),
        ("2C 2D 3C 3D 4C 4D 5C 5D 6C 6D", {}, "last_trick"),
        ("2C 2D 3C 3D 4C 4D 5C 5D 6C 6D", {"low_ace": False}, "last_trick_high_ace"),
    ],
)
def test_rassis_guidance_fits_the_trick_and_the_rules(moves, options, guidance):
    assert shown(rassi("", "", moves=moves, **options).view(0)).guidance == guidance


def test_a_pile_shows_the_queen_that_dirtied_it():
    assert shown(ristiklappi(moves="9C QD 8C 7C").view(None)).face_up == (("QD",), ())


def test_a_cleaned_pile_also_shows_a_king_from_a_late_trick_that_no_queen_led():
    seen = set()
    for match in random_play("ristiklappi", 1, rounds=20, target=21):
        view = shown(match.view(None))
        for pile, cards in zip(view.piles, view.face_up, strict=True):
            seen.add((pile.dirt, "".join(card[0] for card in cards)))
            for trick in view.tricks:
                if set(cards[1:]) & set(trick.cards):
                    assert trick.late
                    assert RANK[trick.cards[0]] != RANK["QS"]
    assert seen == {("clean", ""), ("dirty", "Q"), ("cleaned", "QK")}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, {(True, "win"), (True, "wasted"), (False, "piss_game")}),
        ({"forfeit": True}, {(False, "forfeit")}),
        ({"queens": False}, {(True, "majority"), (False, "minority")}),
    ],
)
def test_an_outcome_is_explained_by_whether_the_team_had_most_points(options, expected):
    matches = list(random_play("ristiklappi", 1, rounds=25, target=21, **options))
    views = [shown(match.view(None)) for match in matches[52::52]]
    told = {(v.previous.result.points[0] > 60, v.explanations[0]) for v in views if v.previous}
    assert told >= expected
    assert not told & {(not ahead, why) for ahead, why in expected}


def test_of_the_round_before_a_ristiklappi_table_is_sent_the_result_and_the_last_trick():
    match = pakka.new_match("ristiklappi", seed=1)
    while not (previous := match.view(0).previous):
        match = match.play(match.view(match.turn).legal_moves[0])
    sent = shown(match.view(0)).previous
    assert (sent.tricks, sent.result) == ((previous.tricks[12],), previous.result)
