"""`pakka arena`, as a user runs it."""

import json
import re
import sys
from pathlib import Path

import pytest

import pakka
from tests.arena import own_bots


def refusal(run, status=2):
    assert (run.status, run.out) == (status, "")
    (line,) = run.err.splitlines()
    return line


def test_the_report_gives_the_margin_the_win_rates_and_the_times(arena):
    run = arena("ristiklappi random normal --preset traditional --decks 20 --seed 5 --workers 1")
    assert (run.status, run.err) == (0, "")
    assert "deal=5 refill=5 forfeit=true target=7" in run.out
    assert re.search(r"Margin a round +-0\.\d{3} ± 0\.\d{3}", run.out)
    assert re.search(r"Rounds lost +[\d.]+% \([\d.]+% – [\d.]+%\)", run.out)
    assert re.search(r"A move by normal +[\d.]+ ms on average, [\d.]+ ms at p99", run.out)
    assert run.out.endswith("normal is stronger.\n")


def test_equals_are_too_close_to_call_in_finnish_too(arena):
    run = arena("rassi mine:First mine:First --matches 8 --seed 1 --workers 1 --lang fi")
    assert "Voitetut ottelut" in run.out
    assert run.out.endswith("Kumpikaan ei osoittautunut vahvemmaksi.\n")


def test_json_is_from_the_first_bots_side(arena):
    ahead, behind = (
        json.loads(
            arena(f"rassi {bots} --rule players=3 --decks 30 --seed 1 --json --workers 1").out
        )
        for bots in ("easy random", "random easy")
    )
    assert ahead["mean"] > ahead["ci95"] > 0 > -behind["ci95"] > behind["mean"]
    assert (ahead["decks"], ahead["rules"]["players"]) == (30, 3)


def test_a_drawn_seed_is_told_so_that_the_duel_can_be_repeated(arena):
    command = "rassi random random --decks 10 --workers 1 --json"
    first = json.loads(arena(command).out)
    again = json.loads(arena(f"{command} --seed {first['seed']}").out)
    assert first | {"time": None} == again | {"time": None}


@pytest.mark.parametrize("workers", [1, 2])
def test_what_a_bot_prints_stays_out_of_the_result(arena, workers):
    run = arena(f"rassi mine:Chatty easy --decks 2 --workers {workers} --json")
    assert json.loads(run.out)["bots"] == ["mine:Chatty", "easy"]
    assert "thinking" in run.err


def test_saved_records_load_and_are_never_written_over(arena):
    command = "ristiklappi easy random --rule target=2 --matches 3 --workers 1 --save kept/here"
    assert arena(command).status == 0
    kept = {file.name: file.read_text() for file in Path("kept/here").iterdir()}
    assert sorted(kept) == [f"match-0000{n + 1}-side-{n % 2}.json" for n in range(3)]
    assert all(pakka.load(text).winners for text in kept.values())
    assert "already holds" in refusal(arena(command))
    assert kept == {file.name: file.read_text() for file in Path("kept/here").iterdir()}


def test_a_bot_that_raises_is_named_with_a_record_that_reproduces_it(arena):
    command = "rassi easy mine:FearsJokers --decks 200 --seed 1 --workers"
    line = refusal(arena(f"{command} 1"))
    assert re.search(
        r"mine:FearsJokers at seat \d raised KeyError.*mine.py:\d+.*fault-1.json", line
    )
    text = Path("fault-1.json").read_text()
    match, meta = pakka.load(text), json.loads(text)["meta"]["arena"]
    assert "in choose" in meta["fault"]["traceback"]
    with pytest.raises(KeyError):
        own_bots.FearsJokers(seed=meta["bot_seeds"][match.turn]).choose(match.view(match.turn))
    assert refusal(arena(f"{command} 2")) == line.replace("fault-1", "fault-2")


def test_a_bot_that_plays_illegally_is_named_with_a_record_that_reproduces_it(arena):
    line = refusal(arena("rassi mine:IgnoresTheRules easy --seed 1 --workers 1"))
    match = pakka.load(Path("fault-1.json").read_text())
    move = own_bots.IgnoresTheRules(seed=0).choose(match.view(match.turn))
    with pytest.raises(pakka.IllegalMove) as caught:
        match.play(move)
    assert f"mine:IgnoresTheRules at seat {match.turn} played '{move}'" in line
    assert str(caught.value) in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("poker easy easy", "no game 'poker'"),
        ("rassi easy nromal", "Did you mean normal?"),
        ("rassi easy wizard", "ismcts:N, module:Class"),
        ("rassi easy ismcts:0", "Write ismcts:N"),
        ("rassi easy ismcts:lots", "Write ismcts:N"),
        ("rassi easy ismcts", "Write ismcts:N"),
        ("rassi easy+normal easy", "everyone plays alone"),
        ("ristiklappi easy+easy+easy easy", "A team has 2 players"),
        ("rassi easy yours:Bot", "No module named 'yours'"),
        ("rassi easy mine:Absent", "no attribute 'Absent'"),
        ("rassi easy mine.py:First", "as module:Class"),
        ("rassi easy mine:Seedless", "__init__(self, seed)"),
        ("rassi easy mine:Stillborn --workers 1", "FileNotFoundError: weights.npz"),
        ("rassi easy mine:Silent --workers 1", "played None"),
        ("rassi easy mine:Quits --workers 1", "raised SystemExit"),
        ("rassi easy mine:Crashes --workers 2", "A worker stopped"),
        ("rassi easy easy --rule players=9 --rule jokers=0", "jokers"),
        ("rassi easy easy --decks 0", "--decks"),
        ("rassi easy easy --workers 0", "--workers"),
        ("rassi easy easy --decks 5 --matches 5", "--decks or --matches"),
        ("rassi easy easy --workers 2 --scheduler 127.0.0.1:1", "--workers or --scheduler"),
        ("rassi easy easy --save mine.py/records", "cannot be saved in mine.py"),
    ],
)
def test_bad_input_gets_one_line(arena, arguments, cause):
    assert cause in refusal(arena(arguments))


@pytest.mark.parametrize(
    ("arguments", "package"),
    [("ismcts:10", "numba"), ("easy --scheduler 127.0.0.1:1", "distributed")],
)
def test_a_missing_extra_is_answered_with_what_to_install(arena, monkeypatch, arguments, package):
    monkeypatch.setitem(sys.modules, package, None)
    assert refusal(arena(f"rassi easy {arguments}")).endswith(f"pip install {package}")
