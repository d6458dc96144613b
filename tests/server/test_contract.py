"""The public HTTP contract, against a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest

import pakka
from pakka.bots import DEFAULT_LEVEL, LEVELS
from pakka.engine.registry import GAMES
from tests.server.pairs import next_move, pair, play, refusal
from tests.servers import Person


@pytest.mark.parametrize(
    ("game", "rules"), [("ristiklappi", {"target": 1}), ("rassi", {"limit": 10})]
)
def test_a_whole_match_ends_in_a_record_whose_view_is_the_librarys(server, game, rules):
    host = Person(server).create(game, rules=rules, bots={"2": "easy"}).start()
    state = host.play_out()
    record = host.send("GET", "api/tables/ID/record")
    assert state["view"] == json.loads(json.dumps(asdict(pakka.load(record.text).view(0))))
    assert state["view"]["winners"]
    assert record.json()["meta"]["bots"] == {"1": "normal", "2": "easy", "3": "normal"}
    assert state["ply"] == sum(len(each["moves"].split()) for each in record.json()["rounds"])


def test_a_token_is_a_person_with_their_own_tables(server):
    aino = Person(server).create()
    first, token = aino.table, aino.token
    eero = aino.invite("Eero")
    assert aino.create("rassi").token == token
    assert [each["table"] for each in aino.ask("GET", "api/tables")] == [aino.table, first]
    assert [(each["table"], each["seat"]) for each in eero.ask("GET", "api/tables")] == [(first, 1)]
    assert refusal(Person(server).send("GET", "api/tables")) == (401, "no_token")
    assert refusal(Person(server, token="0" * 64).send("GET", "api/tables")) == (401, "bad_token")


def test_a_lobby_has_no_view_and_only_its_host_starts_it(server):
    guest = Person(server).create().invite("Eero")
    state = guest.state()
    assert (state["status"], state["seat"], state["ply"], state["view"]) == ("lobby", 1, 0, None)
    assert refusal(guest.send("POST", "api/tables/ID/start")) == (403, "host_only")
    assert refusal(guest.move(0, "2C")) == (409, "not_started")


def test_each_answer_to_a_move(server):
    people = pair(server)
    play(people, 2)
    mover, ply, _ = next_move(people)
    other = people[1 - people.index(mover)]
    stranger = Person(server).create()
    stranger.table = mover.table
    assert refusal(Person(server, table=mover.table).move(ply, "keep")) == (401, "no_token")
    assert refusal(stranger.move(ply, "keep")) == (403, "no_seat")
    assert refusal(other.move(ply, "keep")) == (422, "not_your_turn")
    assert refusal(mover.move(ply, mover.state()["view"]["hand"][0])) == (422, "answer_first")
    assert refusal(mover.move(ply, "ZZ")) == (422, "unknown_move")
    assert refusal(mover.move(ply + 1, "keep")) == (409, "stale_ply")
    assert mover.state()["ply"] == ply

    assert mover.move(ply, "keep").json() == {"ply": ply + 1}
    play(people, 3)
    assert mover.move(ply, "keep").json() == {"ply": ply + 1}
    assert refusal(mover.move(ply, "swap")) == (409, "stale_ply")
    assert refusal(other.move(ply, "keep")) == (409, "stale_ply")
    assert mover.state()["ply"] == ply + 4


def test_after_waits_for_the_deal_and_then_for_a_move(server):
    host = Person(server).create("rassi", rules={"players": 2})
    guest = host.invite("Eero")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(guest.state, after=-1)
        host.start()
        assert [event["type"] for event in waiting.result()["events"]] == ["dealt"]
        waiting = pool.submit(guest.state, after=0)
        host.does("say", text="Chat is no change.")
        play((host, guest))
        assert [event["type"] for event in waiting.result()["events"]] == ["answered"]


def test_after_gives_every_event_since_however_far_back(server):
    host = Person(server).create(rules={"target": 2}).start()
    host.play_out()
    rounds = len(host.ask("GET", "api/tables/ID/record")["rounds"])
    events = host.state(after=0)["events"]
    assert sum(event["type"] == "played" for event in events) == 52 * rounds
    recent = host.state(after=host.state()["ply"] - 5)["events"]
    assert events[-len(recent) :] == recent
    assert recent[-1]["type"] == "match_won"


def test_the_record_holds_only_finished_rounds(server):
    people = pair(server, limit=200)
    play(people, 15)
    assert people[0].ask("GET", "api/tables/ID/record")["rounds"] == []
    play(people, 3)
    assert len(people[0].ask("GET", "api/tables/ID/record")["rounds"]) == 1


def test_s3_twelve_join_nine_seats_at_once(server):
    host = Person(server).create("rassi", rules={"players": 9})
    guests = [Person(server, f"Guest {n}", host.table) for n in range(11)]
    with ThreadPoolExecutor(11) as pool:
        replies = list(
            pool.map(lambda g: g.send("POST", "api/tables/ID/join", {"name": g.name}), guests)
        )
    assert sorted(reply.json()["seat"] for reply in replies if reply.is_success) == [*range(1, 9)]
    assert [refusal(reply) for reply in replies if reply.is_error] == [(409, "table_full")] * 3
    host.start()
    assert guests[0].state()["view"]["hand_sizes"] == [6] * 9


def test_s3_repeated_joins_take_one_seat_and_two_starts_make_one_deal(server):
    host = Person(server).create("rassi", rules={"players": 2})
    guest = Person(server, "Eero", host.table, host.call("token")["token"])
    with ThreadPoolExecutor(4) as pool:
        joins = pool.map(
            lambda _: guest.ask("POST", "api/tables/ID/join", {"name": "Eero"}), range(4)
        )
        assert {join["seat"] for join in joins} == {1}
        starts = pool.map(lambda _: host.ask("POST", "api/tables/ID/start"), range(4))
        assert len({tuple(start["view"]["hand"]) for start in starts}) == 1


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"game": "poker"}, "unknown_game"),
        ({"rules": {"jokerz": 1}}, "misspelt_option"),
        ({"rules": {"players": 9, "jokers": 0}}, "too_few_jokers"),
        ({"rules": {"duck": 1}}, "bad_switch"),
        ({"rules": {"players": "4"}}, "bad_request"),
        ({"bots": {"0": "easy"}}, "bot_in_own_seat"),
        ({"bots": {"4": "easy"}}, "no_such_seat"),
        ({"bots": {"1": "os:system"}}, "unknown_level"),
        ({"name": "x" * 25}, "bad_request"),
        ({"name": " "}, "bad_request"),
        ({"pace": "warp"}, "bad_request"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, fault, code):
    body = {"game": "rassi", "name": "Aino", **fault}
    assert refusal(Person(server).send("POST", "api/tables", body)) == (422, code)


@pytest.mark.parametrize("table", ["0" * 32, "nonsense", "%00"])
def test_an_unknown_table_is_not_found(server, table):
    assert refusal(Person(server, table=table).send("GET", "api/tables/ID")) == (404, "no_table")


def test_b2_the_web_has_the_librarys_defaults(server):
    setup = Person(server).call("setup")
    for game, offered in zip(GAMES, setup["games"], strict=True):
        assert (offered["levels"], offered["default_level"]) == ([*LEVELS], DEFAULT_LEVEL)
        defaults = asdict(pakka.new_match(game).view(None).rules)
        assert (
            offered["presets"]["standard"]
            == defaults
            == Person(server).create(game).state()["rules"]
        )


def test_a_move_is_read_whatever_its_body_is_labelled_as(server):
    mover, ply, _ = next_move(pair(server))
    as_curl_sends_it = {"Content-Type": "application/x-www-form-urlencoded"}
    body = {"ply": ply, "move": "keep"}
    assert mover.send("POST", "api/tables/ID/moves", body, as_curl_sends_it).json() == {"ply": 1}
