"""`replay`, `rules`, the language, and the one line that bad input gets."""

import json
from pathlib import Path

import pytest
from rich.cells import cell_len

import pakka
from tests.cli.playing import SAVE, save
from tests.positions import ristiklappi
from tests.records.samples import RASSI, changed


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("plya", "no command 'plya'"),
        ("--colour", "no option --colour"),
        ("play", "Name a game"),
        ("play rasi", "Did you mean rassi?"),
        ("play rassi extra", "extra"),
        ("play rassi --seed", "--seed"),
        ("play rassi --seed x", "--seed"),
        ("play rassi --preset long", "no preset 'long'"),
        ("play rassi --rule players", "NAME=VALUE"),
        ("play rassi --rule plyers=3", "Did you mean players?"),
        ("play rassi --rule players=9 --rule jokers=0", "at least 2 jokers"),
        ("play rassi --bots hrad2000", "no bot level"),
        ("play rassi --pace warp", "no pace 'warp'"),
        ("play rassi --lang sv", "no language 'sv'"),
        ("play rasi --lang fi", "Ei ole peliä 'rasi'"),
        ("play --resume none.json", "none.json: there is no such file"),
        ("play --resume cut.json", "cut short"),
        ("play --resume illegal.json", "Round 1, move 5 (KH)"),
        ("play ristiklappi --resume match.json", "is rassi, not ristiklappi"),
        ("play --resume match.json --preset short", "keeps its own rules"),
        ("replay", "FILE"),
        ("replay .", "is a folder"),
        ("replay \x1b[2J.json", "?[2J.json"),
        ("replay illegal.json", "Round 1, move 5 (KH)"),
        ("replay cut.json --json --lang fi", "Tallenne on katkennut"),
        ("rules", "GAME"),
        ("rules ristiklappi --rule deal=7", "from 5 to 6"),
    ],
)
def test_bad_input_exits_2_with_one_line_and_saves_nothing(run, home, command, words):
    SAVE.write_text(RASSI, encoding="utf-8")
    Path("cut.json").write_text(RASSI[:200], encoding="utf-8")
    Path("illegal.json").write_text(RASSI.replace("swap keep swap 8C", "KH"), encoding="utf-8")
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
    assert not home.exists()


def test_the_version(run):
    status, out, _ = run("--version")
    assert (status, out.split()[0], out.count("\n")) == (0, "pakka", 1)


@pytest.mark.parametrize(
    ("variables", "flag", "finnish"),
    [
        ({"LANG": "fi_FI.UTF-8"}, "", True),
        ({"LANG": "fi_FI.UTF-8"}, "--lang en", False),
        ({"LANG": "fi_FI.UTF-8", "LC_ALL": "C"}, "", False),
        ({"LC_MESSAGES": "fi_FI@euro"}, "", True),
        ({"LANGUAGE": "sv:fi:en"}, "", True),
        ({"LANG": "Finnish_Finland.1252"}, "", True),
        ({"LANG": "fil_PH.UTF-8"}, "", False),
        ({}, "--lang FI", True),
    ],
)
def test_the_language_is_the_flags_or_else_the_systems(run, monkeypatch, variables, flag, finnish):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert ("Ei ole peliä" in run(f"rules chess {flag}").err) == finnish


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize(("game", "rule"), [("rassi", "limit=123"), ("ristiklappi", "target=19")])
def test_rules_prints_the_book_under_the_house_rules(run, game, rule, language):
    status, out, _ = run(f"rules {game} --rule {rule} --lang {language}")
    assert status == 0
    assert out.count(rule.partition("=")[2]) == 2  # in its rule, and among the house rules
    assert "│  ♥  │" in out
    assert max(map(cell_len, out.splitlines())) <= 80


def test_replay_json_has_the_results_scores_and_winners(run):
    SAVE.write_bytes(RASSI.encode("utf-16"))
    printed = json.loads(run("replay match.json --json").out)
    assert printed.pop("results")[0] == {"loser": 1, "card": "5S", "penalty": 20}
    assert printed == {"scores": [41, 20, 5], "winners": [2]}


def test_replay_shows_who_played_led_and_took_each_trick(run):
    SAVE.write_text(RASSI, encoding="utf-8")
    lines = [" ".join(line.split()) for line in run("replay match.json").out.splitlines()]
    start = lines.index("Round 1: Länsi deals.")
    assert lines[start + 1 : start + 6] == [
        "Etelä swaps, and plays for ×2.",
        "Etelä swaps, and plays for ×4.",
        "Itä Etelä Länsi",
        "1. › 8♣ 8♠ [8♦]",
        "2. [J♦] 2♣ › 7♣",
    ]
    assert "Etelä takes the last trick with 5♠: 5 × 4 = 20 penalty points." in lines
    assert lines[-2:] == ["Itä is out.", "Länsi wins the match."]


def test_replay_shows_an_unfinished_trick_and_a_match_with_none(run):
    save(ristiklappi(moves="7C stock:QH 2D 3D 9S"))
    lines = [" ".join(line.split()) for line in run("replay match.json").out.splitlines()]
    assert lines[-5:] == [
        "1. ›[7♣] Q♥* 2♦ 3♦ 3 pts",
        "An early queen makes Bot 0 & Bot 2 dirty.",
        "2. › 9♠",
        "",
        "The match is unfinished.",
    ]
    SAVE.write_text(changed(rounds=[]))
    assert "No rounds have been played." in run("replay match.json").out


@pytest.mark.parametrize("command", ["replay match.json", "play --resume match.json"])
def test_t6_names_stay_text_stay_apart_and_push_nothing_off(run, command):
    long = "Pohjolan emännän pöytä"
    names = ["me", "[/red]", ":smile:", "\x1b[2J\x9b", "\ud83d\u202e", long, long, "😀" * 99, "\n"]
    match = pakka.new_match("rassi", players=9, seed=1)
    save(match.play(match.view(match.turn).legal_moves[0]), names=names, meta={})
    status, out, _ = run(command)
    assert status == 0
    assert all(
        text in out
        for text in (
            "[/re",
            ":smi",
            "?[2J?",
            "5 Poh",
            "6 Poh",
            "Seat" if "replay" in command else "Bot 8",
        )
    )
    assert not set(out) & set("\x1b\x9b\u202e")
    assert max(map(cell_len, out.splitlines())) <= 80
