"""Tests that `test_third_game.py` runs in a Pakka that has the toy game."""

import json
import pickle
from itertools import pairwise

import pytest

import pakka
from pakka.engine.errors import PakkaError
from pakka.engine.match import position_of
from pakka.engine.replay import positions, round_positions
from pakka.service import history, playing, setup, study
from pakka.service.live.table_service import TableService
from pakka.service.tables import actions as a
from tests.commands import pakka_here
from tests.positions import random_play
from tests.servers import Person, Server
from tests.service.memory_store import MemoryStore
from tests.service.players import host

MATCHES = list(random_play("putki", 1, target=12))


def test_the_library_plays_it_and_its_state_remembers_the_last_round():
    takers, expected = [result.taker for result in MATCHES[-1].results], [0, 0, 0]
    for last, taker in pairwise([None, *takers]):
        expected[taker] += 2 if taker == last else 1
    assert sum(expected) > len(takers)
    assert list(MATCHES[-1].scores) == expected
    view = MATCHES[0].view(MATCHES[0].turn)
    assert pakka.bot("random").choose(view) in view.legal_moves
    with pytest.raises(pakka.IllegalMove, match="The leader must play a card"):
        MATCHES[0].play("pass")


def test_its_record_and_its_pickle_load_to_the_same_match():
    match = MATCHES[-1]
    assert " pass" in match.dumps()
    for copy in (pakka.load(match.dumps()), pickle.loads(pickle.dumps(match))):
        assert (copy, copy.scores) == (match, match.scores)


def test_going_back_to_any_round_gives_the_state_that_it_had():
    last = position_of(MATCHES[-1])
    again = [each for n in range(last.number) for each in round_positions(last, n + 1)]
    assert again == list(positions(last.record()))


def test_a_record_names_every_option():
    assert json.loads(pakka.new_match("putki").dumps())["rules"] == {"target": 5}
    assert json.loads(MATCHES[0].dumps())["rules"] == {"target": 12}


def test_the_library_refuses_what_the_game_lacks():
    view = MATCHES[0].view(MATCHES[0].turn)
    with pytest.raises(ValueError, match=r"putki has no hard bot\. Its levels are: random"):
        pakka.bot("hard").choose(view)
    with pytest.raises(ValueError, match="has no “sampling” part"):
        pakka.sample(view)


@pytest.mark.anyio
async def test_the_service_plays_it_and_offers_only_what_it_has():
    offer = setup.setup(setup.Hosting()).games[-1]
    assert (offer.name, offer.levels, offer.parts) == ("putki", ["random"], [])
    service = TableService(store := MemoryStore())
    async with service.running():
        aino = await (await host(service, "putki")).start()
        before = await aino.in_turn()
        with pytest.raises(PakkaError, match="has no “hints” part"):
            await study.hint(service, aino.table, aino.person)
        (listed,) = await history.own_tables(service, aino.person)
        assert (listed.assisted, listed.rules) == (False, {"target": 5})
        assert json.loads((await store.read(aino.table))[0].entry)["rules"] == {"target": 5}

        await aino.move(before.ply, before.view.legal_moves[0])
        await aino.act(a.Undo())
        assert (await aino.state()).view == before.view
        final = (await aino.play_out()).view
        (past,) = (await history.past_matches(service, aino.person)).matches
        assert (past.scores, past.career.level) == (final.scores, "random")
        record = await playing.record(service, aino.table)
        replay = await study.replay_round(service, record, 0, final.round)
        assert replay.frames[-1].view == final


@pytest.mark.slow
def test_the_routes_play_it_and_refuse_what_it_lacks(tmp_path):
    with Server(tmp_path / "pakka.db") as server:
        aino = Person(server).create("putki")
        assert aino.info()["plan"]["minutes"] is None
        aino.start().in_turn()
        hint = aino.request("hint")
        state = aino.play_out()
        assert state["rules"] == state["view"]["rules"] == {"target": 5}
        record = aino.send("GET", "api/tables/ID/record").text
        assert list(pakka.load(record).scores) == state["view"]["scores"]
        assert aino.state(after=-1)["events"][-1]["type"] == "match_won"
        assert "PutkiView" in aino.ask("GET", "openapi.json")["components"]["schemas"]

        game = {"game": "putki", "rules": {}}
        hard = aino.send("POST", "api/tables", game | {"name": "Aino", "bots": {1: "hard"}})
        assert (hard.status_code, hard.json()["code"]) == (422, "missing_level")
        for reply in (
            hint,
            aino.request("lessons", game="putki"),
            aino.request("rulebook", **game | {"language": "fi"}),
            aino.request("pad_sheet", **game | {"dealer": 0, "rounds": []}),
            aino.request("review", record=record, seat=0),
        ):
            assert (reply.status_code, reply.json()["code"]) == (422, "missing_part")


@pytest.mark.parametrize(
    "command",
    [
        "play putki",
        "rules putki",
        "train putki",
        "replay FILE",
        "review FILE",
        "arena putki hard random",
        "arena putki ismcts:5 random",
        "arena putki expert random",
    ],
)
def test_a_command_that_needs_a_missing_part_says_so_in_one_line(command, capsys, tmp_path):
    (file := tmp_path / "match.json").write_text(MATCHES[-1].dumps(), encoding="utf-8")
    run = pakka_here(capsys, *(file if word == "FILE" else word for word in command.split()))
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert "putki" in run.err


def test_the_arena_plays_it(capsys):
    command = "arena putki random random --matches 3 --workers 1 --json"
    assert json.loads(pakka_here(capsys, *command.split()).out)["matches"] == 3
