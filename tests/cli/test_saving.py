"""The match is kept whatever happens, and never at the cost of another file."""

import shlex
from pathlib import Path

import pytest

import pakka
from tests.cli.playing import SAVE, document, first_legal, moves, save, saved
from tests.records.samples import RASSI


def test_without_save_each_match_gets_its_own_file_and_the_way_back(run, home):
    commands = [run("play rassi").out.splitlines()[-1] for _ in range(3)]
    files = {Path(shlex.split(command)[-1]) for command in commands}
    assert files == set(home.rglob("*.json"))
    assert len(files) == 3
    assert "Rassi · Round" in run(commands[0].removeprefix("  pakka")).out


def test_resuming_keeps_the_seat_the_levels_the_names_and_the_meta(run):
    meta = {"bots": {"0": "random", "2": "easy"}, "place": "mökki"}
    save(pakka.new_match("rassi", players=3, seed=1), names=["a", "b", "c"], meta=meta)
    shown = run("play rassi --rule players=3 --resume match.json", first_legal(3)).out
    assert "Bots: random, easy" in shown
    assert saved().turn == 1
    assert (document()["names"], document()["meta"]) == (["a", "b", "c"], meta)
    run("play --resume match.json --bots normal")
    assert document()["meta"]["bots"] == {"0": "normal", "2": "normal"}


@pytest.mark.parametrize("bots", [None, "easy", {"1": ["?"], "2": "grandmaster", "x": 1}])
def test_a_record_with_no_usable_levels_gets_the_default_ones(run, bots):
    save(pakka.new_match("ristiklappi", seed=1), meta={"bots": bots}, rounds=[])
    assert run("play --resume match.json").status == 0
    assert document()["meta"]["bots"] == dict.fromkeys("123", "normal")


def test_resuming_with_save_leaves_the_first_file_alone(run):
    save(pakka.new_match("ristiklappi", seed=1))
    before = SAVE.read_bytes()
    run("play --resume match.json --save copy.json", ["stock"])
    assert SAVE.read_bytes() == before
    assert moves(Path("copy.json"))[0] == "stock"


def test_a_finished_match_is_shown_and_left_alone(run):
    SAVE.write_bytes(RASSI.encode("utf-16"))
    assert "Länsi wins the match." in run("play --resume match.json").out
    assert SAVE.read_bytes() == RASSI.encode("utf-16")


@pytest.mark.parametrize("content", [RASSI, "a shopping list"], ids=["a match", "another file"])
def test_save_writes_over_nothing(run, content):
    SAVE.write_text(content, encoding="utf-8")
    status, out, err = run("play rassi --save match.json")
    assert (status, out) == (2, "")
    assert "match.json already exists" in err
    assert SAVE.read_text(encoding="utf-8") == content


def test_save_may_name_an_empty_file(run):
    SAVE.touch()
    run("play rassi --save match.json")
    assert saved().turn == 0


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--save nowhere/match.json", "no such file or folder"),
        ("--save .", "not a file"),
        (f"--save {'x' * 300}", "cannot be saved"),
        ("", "cannot be saved"),
    ],
    ids=["no folder", "a folder", "a long name", "no data folder"],
)
def test_a_place_that_cannot_be_written_is_found_before_play(run, home, flag, words):
    home.write_text("a file where the data folder would go")
    status, out, err = run(f"play rassi {flag}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_file_that_another_has_changed_is_left_and_the_match_moves(run, home):
    def typist():
        SAVE.write_text("another match")
        yield "stock"

    shown = run("play ristiklappi --seed 1 --save match.json", typist()).out
    [moved] = home.rglob("*.json")
    assert SAVE.read_text() == "another match"
    assert "stock" in moves(moved)
    assert "The file has changed" in shown
    assert f"--resume {moved} --seed 1" in shown
