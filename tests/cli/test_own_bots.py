"""A user's bot in `pakka play` and `pakka sit`."""

import shutil
import subprocess
import sys
from os import environ

import pytest

import pakka
from pakka.lab.entrants import maker
from tests.arena import own_bots
from tests.cli.playing import document, first_legal, save
from tests.commands import IN_ENGLISH, PAKKA
from tests.marks import extended
from tests.servers import Person, Server, eventually, free_port


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    shutil.copy(own_bots.__file__, tmp_path / "mine.py")
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    yield
    sys.modules.pop("mine", None)
    maker.cache_clear()


def test_it_plays_in_the_terminal_and_the_way_to_resume_names_it(run):
    ran = run("play rassi --bots mine:Watched --seed 1 --save match.json", first_legal(3))
    assert "--bots mine:Watched" in ran.out
    seen = [view for bot in sys.modules["mine"].Watched.made for view in bot.views]
    assert len({view.seat for view in seen}) == 3


def test_a_record_that_names_a_module_does_not_get_it_imported(run):
    match = pakka.new_match("rassi", seed=1, players=2)
    save(match, meta={"bots": {str(1 - match.turn): "mine:First"}})
    assert run("play --resume match.json", first_legal(2)).err == ""
    assert "mine" not in sys.modules
    assert len(document()["rounds"][0]["moves"].split()) > 2


def test_its_fault_is_one_line_and_the_match_is_kept(run):
    ran = run("play rassi --bots mine:Silent --seed 1 --save match.json", first_legal())
    assert (ran.status, ran.err.count("\n"), "mine:Silent chose None" in ran.err) == (2, 1, True)
    assert document()["game"] == "rassi"


def sit(link, bot):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*PAKKA, "sit", link, bot], env=environ | IN_ENGLISH, **pipes)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules"),
    [("rassi", {"players": 2, "limit": 15}), extended("ristiklappi", {"target": 1})],
)
@pytest.mark.extended
def test_it_plays_a_live_match_through_a_restart_of_each_side(tmp_path, game, rules):
    with Server(tmp_path / "pakka.db") as server:
        host = Person(server).create(game, rules=rules)
        with sit(f"{server.url}#/t/{host.table}", "mine:First") as first:
            personal_link = first.stdout.readline().split()[-1]
            first.kill()
        with sit(personal_link, "hard") as bot:
            try:
                bot.stdout.readline()
                state = host.start().in_turn()
                server.restart()
                assert "Trying again" in bot.stderr.readline()
                host.move(state["ply"], state["view"]["legal_moves"][0])
                end = host.play_out()
                eventually(lambda: bot.poll() is not None)
            finally:
                bot.kill()
            assert bot.returncode == 0
            assert bot.stdout.read().endswith(" ".join(map(str, end["view"]["scores"])) + "\n")
        assert [seat["name"] for seat in end["seats"]].count("🤖 First") == 1


@pytest.mark.slow
def test_a_bot_that_cannot_be_loaded_takes_no_seat_and_a_server_loads_none(tmp_path, run):
    with Server(tmp_path / "pakka.db") as server:
        host = Person(server).create("rassi")
        before = host.state()
        ran = run(f"sit {server.url}#/t/{host.table} mine:Stillborn")
        assert (ran.status, "FileNotFoundError" in ran.err, host.state()) == (2, True, before)
        assert run(f"sit {server.url}#/t/{'0' * 32} easy").err.count("\n") == 1
        body = {"game": "rassi", "name": "Aino", "bots": {"1": "mine:First"}}
        assert host.send("POST", "api/tables", body).status_code in (400, 422)


def test_a_wrong_link_or_a_missing_server_is_one_line(run):
    assert "looks like" in run("sit example.org easy").err
    ran = run(f"sit http://127.0.0.1:{free_port()}/#/t/{'0' * 32} easy")
    assert (ran.status, ran.err.count("\n"), "No Pakka answers" in ran.err) == (2, 1, True)
