"""Hints, replays and reviews from a real server."""

import json
from base64 import b64encode

import pytest

import pakka
from pakka.coach.hints import hint
from pakka.coach.review import review
from pakka.engine.match import record_of
from tests.coach.matches import played, turns
from tests.servers import Person, Server
from tests.twins import twin


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach") / "pakka.db") as running:
        yield running


def code(response):
    return response.status_code, response.json()["code"]


def help_asked_by(person):
    return [
        person.request("hint"),
        person.request("study"),
        person.request("unseen"),
        person.tries("undo"),
        person.tries("deal_again", round=1),
    ]


def play_into_round(number, *people):
    while (view := people[0].state()["view"])["round"] < number:
        for person in people:
            if moves := (state := person.state())["view"]["legal_moves"]:
                person.move(state["ply"], moves[0])
    return view


def opened(server, content, language="en"):
    content = b64encode(content.encode() if isinstance(content, str) else content).decode()
    return Person(server).request("open_record", content=content, language=language)


def test_a_hint_marks_the_match_and_closes_the_table(server):
    aino = Person(server).create().start()
    state = aino.in_turn()
    assert not aino.info()["assisted"]
    advice = aino.call("hint")
    assert advice["ply"] == state["ply"]
    assert advice["move"] in state["view"]["legal_moves"]
    assert aino.info()["assisted"]
    stranger = Person(server, table=aino.table)
    assert code(stranger.send("POST", "api/tables/ID/join", {"name": "Eino"}))[1] == "table_closed"
    assert code(stranger.request("hint")) == (401, "no_token")


@pytest.mark.parametrize("game", ["ristiklappi", "rassi"])
def test_h1_twin_tables_give_the_same_hint(server, game):
    match = list(turns(game, 4, ("normal",)))[17]
    seat = match.turn
    first, second = (
        Person(server).play_on(each.dumps(), seat).call("hint")
        for each in (match, twin(match, seat))
    )
    assert first == second
    assert first["move"] == hint(match.view(seat)).move


def test_a_hint_that_cannot_be_given_marks_nothing(server):
    aino = Person(server).create(rules={"target": 1})
    assert code(aino.request("hint")) == (409, "not_started")
    aino.start().play_out()
    assert code(aino.request("hint")) == (409, "match_over")
    assert not aino.info()["assisted"]


def test_no_help_is_given_where_another_person_sits_or_has_sat(server):
    aino = Person(server).create()
    eino = aino.invite("Eino")
    aino.start()
    for change in (lambda: None, lambda: eino.does("stand_in", seat=eino.state()["seat"])):
        change()
        assert {code(reply) for reply in help_asked_by(aino)} == {(403, "practice_only")}
    eino.does("leave")
    assert {code(reply) for reply in help_asked_by(aino)} == {(403, "practice_only")}
    assert not aino.info()["assisted"]


def test_a_watcher_of_a_practice_table_gets_no_help(server):
    aino = Person(server).create().start()
    watcher = Person(server, table=aino.table, token=Person(server).create().token)
    assert {code(reply) for reply in help_asked_by(watcher)} == {(403, "no_seat")}


def test_a_deal_is_played_again_with_the_same_cards(server):
    dealt = pakka.new_match("ristiklappi", seed=1)
    aino = Person(server).play_on(dealt.dumps(), dealt.turn)
    first = aino.state()
    play_into_round(2, aino)
    assert code(aino.tries("deal_again", round=3)) == (422, "no_such_round")
    aino.does("deal_again", round=1)
    assert aino.state()["view"] == first["view"]
    assert aino.state()["ply"] > 52


def test_all_cards_of_a_practice_round_are_shown_only_after_it_is_marked(server):
    aino = Person(server).create().start()
    hand = aino.in_turn()["view"]["hand"]
    record = aino.call("study")["record"]
    assert list(pakka.load(record).view(0).hand) == hand
    assert aino.info()["assisted"]


def test_a_link_gives_the_finished_rounds_and_no_way_to_the_table(server):
    aino = Person(server).create("rassi", rules={"players": 2, "limit": 200})
    eino = aino.invite("Eino")
    aino.start()
    aino.does("say", text="salaisuus")
    info, stranger = aino.info(), Person(server)
    assert code(stranger.request("share", share=info["share"])) == (409, "nothing_to_replay")
    play_into_round(2, aino, eino)
    reply = stranger.request("share", share=info["share"])
    assert len(json.loads(reply.json()["record"])["rounds"]) == reply.json()["rounds"] == 1
    assert not any(secret in reply.text for secret in (info["id"], info["code"], "salaisuus"))
    assert [each.call("share", share=info["share"])["seat"] for each in (stranger, eino)] == [0, 1]
    assert code(stranger.send("GET", f"api/tables/{info['share']}")) == (404, "no_table")
    for wrong in (info["id"], "x", "%00"):
        assert code(stranger.request("share", share=wrong)) == (404, "no_share")


def test_a_round_is_replayed_move_by_move_with_the_mistakes_of_the_review(server):
    states = list(turns("ristiklappi", 2, ("random",), target=2))
    body = {"record": states[-1].dumps(), "seat": 1}
    replay = Person(server).call("round", **body | {"round": 2})
    second = [match for match in states if match.view(1).round == 2 and match.turn is not None]
    assert replay["frames"][-1]["closing"]["turn"] is None
    for match, frame, hands in zip(
        second, replay["frames"][:-1], replay["hands"][:-1], strict=True
    ):
        assert hands == [list(match.view(seat).hand) for seat in range(4)]
        assert (frame["view"]["hand"], frame["view"]["turn"]) == (hands[1], match.turn)

    own = review(record_of(states[-1]), 1)
    served = Person(server).call("review", **body)
    assert [each["gain"] for each in served["costliest"]] == [m.gain for m in own.mistakes[:5]]
    assert len(replay["mistakes"]) == served["rounds"][1]["mistakes"]
    assert served["rounds"][-1]["scores"] == list(states[-1].scores)


@pytest.mark.parametrize(
    ("asked", "refusal"),
    [
        ({"round": 0}, "no_such_round"),
        ({"round": 99}, "no_such_round"),
        ({"seat": -1}, "no_such_seat"),
        ({"seat": 4}, "no_such_seat"),
        ({"record": "{}"}, "not_a_record"),
    ],
)
def test_a_replay_of_what_is_not_there_is_refused(server, asked, refusal):
    body = {"record": pakka.new_match("rassi").dumps(), "seat": 0, "round": 1} | asked
    assert code(Person(server).request("round", **body)) == (422, refusal)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_as_in_the_library_and_its_names_are_made_safe(server, encoding):
    match = played("rassi", 1, limit=10)
    labels = {"names": ["x", "Väinö\ud800\n" + "a" * 99, " ", "y"], "meta": {"bots": {"0": "?"}}}
    text = json.dumps(json.loads(match.dumps()) | labels)
    study = opened(server, text.encode(encoding)).json()
    assert pakka.load(study["record"]) == match
    assert [seat["name"] for seat in study["seats"]] == [None, "Väinö " + "a" * 17, None, "y"]
    assert study["seat"] == 1


def test_a_faulty_file_is_refused_in_the_language_of_its_reader(server):
    document = json.loads(pakka.new_match("rassi", seed=1).dumps())
    document["rounds"][0]["moves"] = "keep stock"
    cause = opened(server, json.dumps(document), language="fi").json()["params"]["cause"]
    assert cause.startswith("Kierros 1, siirto 2")
    document["rounds"] *= 1001
    assert "the limit is 1000" in opened(server, json.dumps(document)).json()["message"]


def test_h1_any_seats_move_is_explained_from_its_own_view_alone(server):
    before = list(turns("ristiklappi", 4, ("normal",), target=1))[17]
    view = before.view(before.turn)
    advice = hint(view)
    first, second = (
        Person(server).call("why", record=each.play(advice.move).dumps(), round=1, move=18)
        for each in (before, twin(before, before.turn))
    )
    assert first == second
    assert (first["seat"], first["hand"]) == (before.turn, list(view.hand))
    assert (first["move"], first["remarks"][0]["code"]) == (advice.move, advice.reason.code)
    for move in (-1, 0, 18, 19):
        asked = Person(server).request("why", record=before.dumps(), round=1, move=move)
        assert code(asked) == (422, "no_such_move")
