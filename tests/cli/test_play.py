"""Whole matches, and what can be typed at the prompt."""

from datetime import datetime

import pytest
from rich.cells import cell_len

import pakka
from tests.cli.playing import document, first_legal, moves, save, saved
from tests.positions import rassi, ristiklappi

RESUME = "play --resume match.json"


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize(
    "game",
    [
        "ristiklappi --rule target=1",
        "rassi --rule players=2 --rule limit=10 --rule duck=true",
        "rassi --rule players=9 --rule limit=10",
    ],
)
def test_a_whole_match_is_played_in_80_columns_and_can_be_replayed(run, game, language):
    played = run(
        f"play {game} --bots easy --seed 4 --save match.json --lang {language}", first_legal()
    )
    assert (played.status, played.err) == (0, "")
    assert saved().winners
    assert {"en": "Round 1", "fi": "Kierros 1"}[language] in played.out
    assert played.out.endswith("pakka replay match.json\n")
    replayed = run(f"replay match.json --lang {language}")
    assert replayed.status == 0
    assert "\x1b" not in played.out + replayed.out
    assert max(map(cell_len, (played.out + replayed.out).splitlines())) <= 80


def test_b2_a_new_match_has_the_defaults_and_the_deal_of_the_library(run):
    shown = run("play rassi --seed 7 --save match.json").out
    assert saved().view(0).rules == pakka.new_match("rassi").view(0).rules
    assert saved().view(0).hand == pakka.new_match("rassi", seed=7).view(0).hand
    meta = document()["meta"]
    assert meta["bots"] == dict.fromkeys("123", "normal")
    assert datetime.fromisoformat(meta["started"]).tzinfo
    assert meta.keys() == {"bots", "started"}
    assert "Bots: normal" in shown


def test_one_seed_plays_one_match(run, tmp_path):
    played = []
    for _ in range(2):
        run("play ristiklappi --seed 5 --bots random --save match.json", first_legal(4))
        played.append(moves())
        (tmp_path / "match.json").unlink()
    assert played[0] == played[1]


@pytest.mark.parametrize("typed", ["10h", "TH", " 10♥ ", "♡t", "10 h", "10", "t"])
def test_a_card_is_typed_in_any_way(run, typed):
    save(ristiklappi("2C 3C 9H 10H JH AH"))
    run(RESUME, [typed])
    assert moves()[0] == "10H"


@pytest.mark.parametrize(
    ("match", "typed", "move"),
    [
        *((ristiklappi(), word, "stock") for word in ("stock", "S", "p", "pakasta")),
        *((rassi(moves=None), word, "keep") for word in ("keep", "k", "PIDÄ", "pida")),
        *((rassi(moves=None), word, "swap") for word in ("swap", "s", "v")),
    ],
)
def test_a_word_is_typed_in_either_language_or_by_its_beginning(run, match, typed, move):
    save(match)
    run(RESUME, [typed])
    assert moves()[0] == move


@pytest.mark.parametrize(("typed", "card"), [("k", "KS"), ("x", "X1"), ("a", "X1")])
def test_once_the_questions_are_over_a_letter_is_a_card(run, typed, card):
    save(rassi("2C 3C 4C 5C KS X1", "2D 3D 4D 5D 6D 7D"))
    run(RESUME, [typed])
    assert card in moves()


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("3", "A hand that can equal or beat 9♦ must do so."),
        ("ks", "K♠ is not in the hand."),
        ("k", "You have no K."),
        ("swap", "No question is being asked"),
        ("[/bold] :smile:", "'[/bold] :smile:' is not a card or a command"),
        ("9s qd", "is not a card or a command"),
        ("", "Type your move"),
    ],
)
def test_t4_a_refused_move_gets_its_reason_and_changes_nothing(run, typed, reply):
    save(rassi("", "3C 4C 5C 6H 9S QD", moves="9D"))
    before = moves()
    assert reply in run(RESUME, [typed]).out
    assert moves() == before


def test_t5_barred_cards_are_crossed_and_enter_plays_the_only_choice(run):
    save(rassi("", "3C 4C 5C 6H 9S 9H", moves="9D"))
    assert "    ×        ×        ×        ×\n" in run(RESUME, [""]).out
    assert moves()[5] == "9H"


def test_k8_a_barred_card_from_the_stock_is_shown_and_the_player_is_asked_again(run):
    save(ristiklappi(moves="KC KD KH", top="KS"))
    shown = run(RESUME, ["s", "k"]).out
    assert "You turn up K♠, and take it in hand." in shown
    assert moves() == ["KC", "KD", "KH", "stock"]
    assert shown.count("The fourth king must wait") == 2


def test_h1_the_table_shows_nothing_of_the_hidden_cards(run):
    shown = set()
    for others, top in (("AS AH", "QD"), ("QD KC", "AS")):
        save(ristiklappi("2C 3C 4C 5C 6C 7C", others, top=top))
        shown.add(run(RESUME, ["ah", "qd", "help"]).out)
    assert len(shown) == 1


def test_help_and_rules_follow_the_game_and_the_language(run):
    shown = run("play rassi --preset short --lang fi", ["?", "säännöt", "lopeta", "?"]).out
    assert shown.count("kumoa, peru") == 1
    assert "vaihda, v" in shown
    assert "pakasta, p" not in shown
    assert "vähintään 20 miinuspistettä" in " ".join(shown.split())


def test_undo_goes_back_one_decision_at_a_time_and_marks_the_match(run):
    def typist():
        stops = []
        for move in first_legal(14):  # into the second round
            stops.append(document()["rounds"])
            yield move
        assert len(stops[-1]) == 2
        assert "assisted" not in document()["meta"]
        for stop in reversed(stops):
            yield "undo"
            assert document()["rounds"] == stop
        yield "undo"

    shown = run("play ristiklappi --seed 2 --bots easy --save match.json", typist()).out
    assert shown.count("no move to take back") == 1
    assert document()["meta"]["assisted"] is True


def test_undo_reaches_back_past_a_resume(run):
    run("play ristiklappi --seed 2 --save match.json")
    dealt = moves()
    run(RESUME, first_legal(1))
    assert moves() != dealt
    run(RESUME, ["undo"])
    assert moves() == dealt
