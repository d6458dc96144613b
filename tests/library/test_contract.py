"""The library as a bot author meets it, bad input included."""

import json
import pickle
from dataclasses import astuple

import numpy as np
import pytest

import pakka
from tests.positions import after, random_play, rassi, refusal, ristiklappi


def test_a_bot_plays_a_whole_match_and_its_record_has_the_same_winners():
    match, bot = pakka.new_match("rassi", players=5, seed=7), pakka.bot("normal", seed=1)
    while match.turn is not None:
        match = match.play(bot.choose(match.view(match.turn)))
    assert pakka.load(match.dumps()).winners == match.winners != ()
    assert refusal(match, "keep") == "match_over"


@pytest.mark.parametrize(
    ("game", "settings", "rules"),
    [
        ("ristiklappi", {}, (6, 5, False, 7)),
        ("ristiklappi", {"preset": "traditional"}, (5, 5, True, 7)),
        ("ristiklappi", {"preset": "six-card", "target": 3}, (6, 6, False, 3)),
        ("rassi", {}, (4, 2, False, 50)),
        ("rassi", {"preset": "short"}, (4, 2, False, 20)),
        ("rassi", {"preset": "short", "limit": 30}, (4, 2, False, 30)),
    ],
)
def test_options_are_laid_over_the_presets_rules(game, settings, rules):
    assert astuple(pakka.new_match(game, **settings).view(None).rules)[: len(rules)] == rules


def test_playing_gives_a_new_match_and_leaves_the_old_one_as_it_was():
    match = pakka.new_match("ristiklappi", seed=1)
    assert match.play("stock") == match.play("stock") != match
    assert match == pakka.new_match("ristiklappi", seed=1)
    with pytest.raises(AttributeError):
        match.turn = 0


def test_the_next_round_is_dealt_as_soon_as_one_ends():
    *_, last_trick, dealt = random_play("ristiklappi", 1, rounds=1)
    view = dealt.view(dealt.turn)
    assert (last_trick.results, last_trick.view(None).previous) == ((), None)
    assert (view.round, len(view.hand), view.tricks) == (2, 6, ())
    assert (len(view.previous.tricks), view.previous.result) == (13, dealt.results[0])


def test_a_spectator_has_no_hand_and_no_moves():
    view = pakka.new_match("rassi").view(None)
    assert (view.seat, view.hand, view.legal_moves, view.thrown) == (None, (), (), ())


def test_rounds_past_a_record_are_dealt_from_the_seed_given_to_load():
    *_, last_move, dealt = random_play("rassi", 3, rounds=1)
    (move,) = last_move.view(last_move.turn).legal_moves
    assert pakka.load(last_move.dumps(), seed=3).play(move) == dealt
    assert pakka.load(last_move.dumps(), seed=4).play(move) != dealt
    assert pakka.load(last_move.dumps()).play(move) != pakka.load(last_move.dumps()).play(move)


def test_names_and_meta_survive_loading_playing_and_pickling():
    labels = {"names": ["Äijä", "Bot"], "meta": {"date": "2026-01-01"}}
    record = json.loads(pakka.new_match("rassi", players=2).dumps()) | labels
    match = pickle.loads(pickle.dumps(pakka.load(json.dumps(record)).play("keep")))
    assert labels.items() <= json.loads(match.dumps()).items()


def test_an_illegal_move_in_a_record_is_named_with_its_round_and_move():
    record = json.loads(pakka.new_match("rassi").dumps())
    record["rounds"][0]["moves"] = "keep keep stock"
    with pytest.raises(pakka.InvalidRecord, match=r"(?i)round 1, move 3") as caught:
        pakka.load(json.dumps(record))
    assert caught.value.code == "unknown_move"


def test_numpys_strings_and_integers_are_taken_as_plain_ones():
    match = pakka.new_match("ristiklappi", seed=np.int64(1))
    card = np.random.default_rng(1).choice(match.view(match.turn).hand)
    view = match.play(card).view(np.int64(2))
    assert (type(view.seat), type(view.trick.cards[0])) == (int, str)


def test_errors_are_value_errors_and_cross_to_another_process_whole():
    with pytest.raises(ValueError, match="AS is not in the hand") as caught:
        ristiklappi().play("AS")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.code) == (pakka.IllegalMove, "not_in_hand")
    assert error.params == {"card": "AS"}
    assert issubclass(pakka.InvalidRecord, ValueError)


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("poker", {}, "Choose from: ristiklappi, .*, rassi"),
        ("Rasi", {}, "Did you mean rassi"),
        (["rassi"], {}, "There is no game"),
        ("rassi", {"player": 3}, "Did you mean players"),
        ("rassi", {"target": 3}, "no option 'target'"),
        ("rassi", {"preset": "traditional"}, "Choose from: standard, short"),
        ("rassi", {"preset": []}, "There is no preset"),
        ("rassi", {"players": 1}, "from 2 to 9, not 1"),
        ("rassi", {"players": "4"}, "not '4'"),
        ("rassi", {"players": 4.0}, "not 4.0"),
        ("rassi", {"jokers": True}, "not True"),
        ("rassi", {"duck": 1}, "true or false, not 1"),
        ("rassi", {"limit": 10**50}, "from 10 to 200"),
        ("rassi", {"players": 9, "jokers": 1}, "9 players need at least 2 jokers"),
        ("rassi", {"seed": "x"}, "A seed is a whole number"),
        ("ristiklappi", {"deal": 5, "refill": 6}, "refilled to 6"),
        ("ristiklappi", {"target": 22}, "from 1 to 21"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_settings_raise_one_line_that_names_the_cause(game, settings, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        pakka.new_match(game, **settings)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("seat", [-1, 4, "0", 1.0, True, [0]])
def test_a_seat_that_does_not_exist_is_refused(seat):
    with pytest.raises(ValueError, match="the seats are 0 to 3"):
        pakka.new_match("rassi").view(seat)


@pytest.mark.parametrize("move", ["stock", "x" * 10_000, ["keep"], np.eye(2), b"keep"], ids=type)
def test_what_is_no_move_of_the_game_is_refused_in_one_short_line(move):
    with pytest.raises(pakka.IllegalMove, match=r"\A.{1,40} is not a card or a move"):
        rassi(moves=None).play(move)


@pytest.mark.parametrize("card", ["1H", "stock", None])
def test_what_is_no_card_has_no_rank(card):
    with pytest.raises(ValueError, match="is not a card"):
        pakka.rank(card)


def test_a_view_prints_as_a_table_of_its_own_fields():
    match = after(ristiklappi("2C 3C 4C 5C 6C 7C", "7D", top="QS"), "7C 7D stock")
    assert repr(match.view(0)).splitlines() == [
        "<View of ristiklappi for seat 0: round 1, dealer 3, turn 3",
        "  hand         2C 3C 4C 5C 6C",
        "  trick        0:7C 1:7D* 2:QS(stock)",
        "  piles        team 0: tricks=0 points=0 dirt=clean",
        "               team 1: tricks=0 points=0 dirt=clean",
        "  received     2C 3C 4C 5C 6C 7C",
        "  hand_sizes   5 5 6 6",
        "  stock        27",
        "  scores       0 0 0 0",
        "  rules        deal=6 refill=5 forfeit=False target=7"
        " queens=True blind=True graded=False>",
    ]


@pytest.mark.parametrize(
    ("name", "game", "preset"),
    [("kurkku", "rassi", "kurkku"), ("Ristikontra", "ristiklappi", "ristikontra")],
)
def test_a_game_goes_by_the_names_that_the_command_line_takes(name, game, preset):
    assert pakka.new_match(name, seed=1) == pakka.new_match(game, seed=1, preset=preset)


def test_a_preset_and_options_are_laid_over_the_games_name():
    rules = pakka.new_match("kurkku", preset="short", jokers=1).view(0).rules
    assert (rules.cards, rules.limit, rules.jokers) == (7, 20, 1)


def test_numpys_values_are_options_as_pythons_are():
    given = {"players": np.int64(3), "limit": np.array(20, np.uint8), "duck": np.True_}
    match = pakka.new_match(np.str_("rassi"), seed=1, preset=np.str_("kurkku"), **given)
    plain = pakka.new_match("rassi", seed=1, preset="kurkku", players=3, limit=20, duck=True)
    assert pickle.dumps(match) == pickle.dumps(plain)


@pytest.mark.parametrize("players", [np.True_, np.float64(3.5), np.array([3, 4]), np.int64(10)])
def test_numpys_values_are_refused_where_pythons_are(players):
    with pytest.raises(ValueError, match="players is a whole number"):
        pakka.new_match("rassi", players=players)
