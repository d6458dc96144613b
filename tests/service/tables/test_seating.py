"""Leaving, being removed, and bots that stand in."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.service.tables import actions as a
from tests.service.scenes import Scene, in_phase

LEAVE = a.Leave()
DAY = 24 * 3600


def stand_in(seat):
    return a.StandIn(seat=seat)


@pytest.mark.parametrize(("status", "seat"), [("lobby", ""), ("playing", "normal")])
def test_s1_a_host_who_leaves_hands_over_for_good(status, seat):
    scene = in_phase(status)
    scene.does("Aino", LEAVE)
    assert (scene.table.roster.host, scene.seats[0]) == (scene.number("Eero"), seat)
    news = [(line.news, line.name) for line in scene.info("Liisa").chat]
    assert news == [("left", "Aino"), ("host", "Eero")]


def test_the_last_player_cannot_give_up_their_seat_but_can_end_the_match():
    scene = Scene("Aino", "Eero").start()
    scene.does("Eero", LEAVE)
    offers = scene.info("Aino").offers
    assert (offers.leave, offers.end, scene.refused("Aino", LEAVE)) == (False, True, "last_player")


def test_s2_a_bot_stands_in_for_an_absent_player_who_takes_the_seat_back():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    assert scene.refused("Liisa", stand_in(1)) == "player_is_here"
    scene.present.remove("Eero")
    scene.does("Liisa", stand_in(1))
    assert scene.seats[1] == "Eero+normal"
    assert scene.wait(10)[0].by_bot
    scene.does("Eero", a.TakeBack())
    scene.turn_of("Eero")
    assert not scene.wait(DAY)


def test_a_removed_guest_cannot_come_back():
    scene = Scene("Aino", "Eero")
    scene.does("Aino", a.Remove(member=scene.number("Eero")))
    assert scene.seats[1] == ""
    with pytest.raises(PakkaError, match="removed you"):
        scene.join("Eero")


def test_a_removal_closes_the_table_and_its_rematch_until_the_host_opens_it():
    scene = in_phase("playing")
    scene.does("Aino", a.Remove(scene.number("Eero")))
    scene.does("Aino", a.End())
    scene.rematch()
    for action in (a.Watch("Eero"), a.Claim(0), a.Claim(1, "Eero")):
        assert scene.refused("private window", action) == "no_newcomers"
    assert scene.refused("Liisa", a.Close(closed=False)) == "host_only"
    scene.does("Aino", a.Close(closed=False))
    assert scene.does("private window", a.Watch("Oiva"))
    assert scene.refused("Eero", a.Watch("Eero")) == "removed"


def test_the_chat_the_code_and_the_rematch_go_to_members_alone():
    scene = in_phase("playing")
    scene.does("Oiva", a.Watch("Oiva"))
    scene.does("unnamed", a.Claim(0))
    for action in (a.Remove(scene.number("Eero")), a.Say("Hei"), a.End(), a.Rematch()):
        scene.does("Aino", action)
    for person in ("Liisa", "Oiva", "Eero", "unnamed", ""):
        info = scene.info(person)
        assert {bool(info.chat), bool(info.code), bool(info.rematch)} == {
            person in ("Liisa", "Oiva")
        }


def test_removing_someone_removes_their_first_browser_and_all_that_they_said():
    scene = in_phase("playing")
    scene.does("Eero", a.Say("first"))
    scene.does("Eero", scene.claim("tablet", 1))
    scene.does("tablet", a.Say("second"))
    scene.does("Liisa", a.Say("kept"))
    scene.does("Aino", a.Remove(scene.number("tablet"), with_chat=True))
    assert scene.refused("Eero", a.TakeBack()) == "no_seat"
    assert scene.info("Eero").removed
    assert [line.text for line in scene.info("Aino").chat if line.text] == ["kept"]


def test_after_two_minutes_without_a_move_any_player_lets_a_bot_play_for_the_host():
    scene = in_phase("playing")
    scene.turn_of("Aino")
    scene.now += 119
    assert scene.refused("Eero", stand_in(0)) == "player_is_here"
    scene.now += 1
    assert scene.info("Eero").stalled
    assert scene.refused("Oiva", stand_in(0)) == "no_seat"
    scene.does("Eero", stand_in(0))
    assert (scene.seats[0], scene.info("Eero").stalled) == ("Aino+normal", False)


def test_someone_who_has_left_or_was_removed_before_can_still_lose_their_lines():
    scene = in_phase("playing")
    for name in ("Eero", "Liisa"):
        scene.does(name, a.Say("Ostakaa meiltä"))
    scene.does("Eero", LEAVE)
    scene.does("Aino", a.Remove(2))
    assert [each.name for each in scene.info("Aino").left] == ["Eero", "Liisa"]
    for member in (1, 2):
        scene.does("Aino", a.Remove(member, with_chat=True))
    info = scene.info("Aino")
    assert ([line for line in info.chat if line.text], info.left) == ([], [])
    assert scene.info("Eero").removed


def test_a_player_who_is_removed_at_the_result_keeps_it_and_a_bot_has_the_rematch():
    scene = in_phase("over")
    scene.does("Aino", a.Remove(1))
    assert (scene.seats[1], scene.info("Eero").code) == ("Eero", None)
    assert scene.refused("Eero", a.Rematch()) == "not_at_table"
    scene.rematch()
    assert scene.seats == ["Aino", "normal", "Liisa", "normal"]
    assert scene.info("Eero").removed
