"""The routes for lessons, rule books, the score pad and a person's history."""

import pytest

from tests.servers import Person

TASK = {"game": "ristiklappi", "lesson": "matching", "task": "take"}
PAD = {"game": "rassi", "rules": {}, "dealer": 0, "rounds": []}
ROUND = {"game": "rassi", "loser": 0, "card": "2S", "multiplier": 1}


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("task", TASK | {"lesson": "bridge"}, "no_lesson"),
        ("task", TASK | {"game": "bridge"}, "unknown_game"),
        ("task_move", TASK | {"move": "2C"}, "not_in_hand"),
        ("task_move", TASK | {"move": "*"}, "unknown_move"),
        ("rulebook", {"game": "rassi", "rules": {}, "language": "sv"}, "unknown_language"),
        ("rulebook", {"game": "rassi", "rules": {"limit": 1}, "language": "fi"}, "bad_number"),
        ("pad_sheet", PAD | {"dealer": 4}, "no_such_seat"),
        ("pad_sheet", PAD | {"rounds": [ROUND | {"multiplier": 3}]}, "bad_request"),
    ],
)
def test_bad_input_is_refused_with_its_cause(server, route, body, code):
    response = Person(server).send("POST", f"api/ui/{route}", body)
    assert (response.status_code, response.json()["code"]) == (422, code)


def test_the_longest_match_fits_on_a_pad(server):
    rounds = [ROUND | {"loser": seat} for seat in range(8) for _ in range(100)]
    body = PAD | {"rules": {"players": 9, "limit": 200}, "rounds": rounds}
    sheet = Person(server).call("pad_sheet", **body)
    assert (sheet["result"]["winners"], sheet["fault"]) == ([8], None)


def test_of_many_pads_each_gets_its_result_or_its_own_refusal(server):
    went_out_and_home = {"rounds": [ROUND | {"card": "KS", "multiplier": 4}], "left": {0: 1}}
    pads = [PAD | {"left": {4: 0}}, "a pad", PAD | went_out_and_home]
    results = Person(server).call("pad_results", pads=pads)
    assert [each.get("code") for each in results] == ["no_such_seat", "bad_request", None]
    assert (results[2]["scores"], results[2]["went_home"]) == ([52, 0, 0, 0], [0])


def test_history_has_ones_own_finished_matches_and_nothing_else(server):
    aino = Person(server).create(rules={"target": 1}, bots={1: "easy", 3: "easy"}).start()
    final, share = aino.play_out()["view"], aino.info()["share"]
    aino.create().start()
    [match] = aino.call("history")["matches"]
    assert (match["share"], match["scores"], match["seat"]) == (share, final["scores"], 0)
    assert (match["career"]["level"], match["career"]["unassisted"]) == ("easy", True)
    assert Person(server, "Eino").create().call("history")["matches"] == []
    assert Person(server).request("history").status_code == 401


def test_a_match_that_a_lone_player_ends_early_stays_in_their_history(server):
    aino = Person(server).create("rassi").start()
    while (state := aino.in_turn())["view"]["round"] == 1:
        aino.move(state["ply"], state["view"]["legal_moves"][0])
    aino.does("end")
    [match] = aino.call("history")["matches"]
    assert match["rounds"] == 1
    assert match["career"]["verdict"] != "won"
