"""Asking for a seat, giving it, and taking it back."""

from msgspec.structs import replace

from pakka.service.limits import UNNAMED_CLAIMS, WATCHERS
from pakka.service.tables import actions as a
from pakka.service.tables import lobby
from tests.service.scenes import Scene

TAKE_BACK = a.TakeBack()


def states(scene, reader):
    return [claim.state for claim in scene.info(reader).claims]


def news(scene):
    return [(line.news, line.name) for line in scene.table.chat.lines if line.news]


def hosts_seat_given_away():
    scene = Scene("Aino", "Eero").start()
    scene.away("Aino", seconds=120)
    scene.does("Eero", scene.claim("private window", 0))
    return scene


def test_c3_a_name_alone_is_not_enough():
    scene = Scene("Aino", "Eero", "Liisa").start()
    scene.away("Eero", seconds=120)
    approve = scene.claim("new phone", 1, "Eero")
    assert scene.table.roster.seat_of("new phone") is None
    assert scene.refused("new phone", approve) == "not_yours_to_give"
    assert scene.refused("Liisa", approve) == "not_yours_to_give"
    scene.does("Aino", approve)
    assert (scene.table.roster.seat_of("new phone"), scene.table.roster.seat_of("Eero")) == (
        1,
        None,
    )


def test_c3_not_even_the_host_can_give_away_the_seat_of_a_player_who_is_here():
    scene = Scene("Aino", "Eero").start()
    approve = scene.claim("tablet", 1)
    scene.now += 300
    assert scene.refused("Aino", approve) == "not_yours_to_give"
    scene.does("Eero", approve)
    assert scene.table.roster.seat_of("tablet") == 1


def test_nobody_can_give_a_seat_away_until_its_player_has_been_gone_two_minutes():
    scene = Scene("Aino", "Eero").start()
    scene.away("Aino", seconds=119)
    approve = scene.claim("private window", 0)
    assert scene.refused("Eero", approve) == "not_yours_to_give"
    assert states(scene, "private window") == ["too_soon"]
    assert scene.does("Eero", a.StandIn(0))
    scene.now += 1
    assert scene.info("Eero").offers.approve == [approve.member]


def test_nor_can_the_seat_of_someone_who_was_just_removed_be_given():
    scene = Scene("Aino", "Eero").start()
    scene.does("Aino", a.Remove(scene.number("Eero")))
    scene.does("Aino", a.Close(closed=False))
    approve = scene.claim("private window", 1, "Oiva")
    scene.now += 119
    assert scene.refused("Aino", approve) == "not_yours_to_give"
    scene.now += 1
    assert scene.does("Aino", approve)
    assert scene.refused("Eero", TAKE_BACK) == "no_seat"


def test_the_table_is_told_and_the_old_browser_takes_its_seat_and_the_controls_back():
    scene = hosts_seat_given_away()
    assert scene.table.roster.host == scene.number("private window")
    assert scene.refused("private window", a.Remove(0)) == "host_stays"
    assert scene.info("Aino").offers.take_back
    scene.does("Aino", TAKE_BACK)
    assert (scene.table.roster.seat_of("Aino"), scene.table.roster.host) == (0, 0)
    assert scene.table.roster.member("private window") is None
    assert not scene.info("private window").offers.take_back
    assert news(scene) == [("seat_given", "Aino"), ("seat_back", "Aino")]


def test_a_seat_can_be_taken_back_only_once():
    scene = hosts_seat_given_away()
    scene.does("Aino", TAKE_BACK)
    scene.now += 120
    scene.does("Eero", scene.claim("new phone", 0))
    assert scene.refused("Aino", TAKE_BACK) == "no_seat"


def test_a_latecomer_may_be_given_a_bots_seat_but_not_its_wins():
    scene = Scene("Aino", target=1).start()
    scene.play_until(lambda table: table.play.winners)
    seat = scene.rematch().play.winners[-1]
    assert scene.table.roster.seats[seat].wins == 1
    scene.does("Aino", scene.claim("Eero", seat, "Eero"))
    assert (scene.seats[seat], scene.table.roster.seats[seat].wins) == ("Eero", 0)


def test_a_request_is_told_of_its_refusal_of_an_empty_table_and_of_its_expiry():
    scene = Scene("Aino").start()
    scene.does("Aino", replace(scene.claim("tablet", 0), approve=False))
    assert (states(scene, "tablet"), states(scene, "Aino")) == (["refused"], [])
    scene.claim("tablet", 0)
    assert states(scene, "tablet") == ["waiting"]
    scene.away("Aino")
    assert states(scene, "tablet") == ["nobody"]
    scene.now += 601
    assert states(scene, "tablet") == ["unanswered"]


def test_a_cancelled_thats_me_leaves_nobody_under_the_players_name():
    scene = Scene("Aino").start()
    scene.does("Oiva", a.Watch("Oiva"))
    for person in ("Oiva", "stranger"):
        scene.claim(person, 0, "Aino")
        scene.does(person, a.Claim(None))
    assert [member.name for member in scene.table.roster.members.values()] == ["Aino", "Oiva"]


def test_no_crowd_keeps_a_player_from_asking_for_their_own_seat():
    scene = Scene("Aino", "Eero").start()
    for number in range(WATCHERS):
        scene.does(f"watcher {number}", a.Watch("Oiva"))
    for number in range(2 * UNNAMED_CLAIMS):
        scene.claim(f"stranger {number}", 0)
    assert len(scene.table.roster.members) == 2 + WATCHERS + UNNAMED_CLAIMS
    scene.does("Eero", scene.claim("new phone", 1))
    assert scene.table.roster.seat_of("new phone") == 1


def test_a_bot_that_is_out_is_not_given_and_a_request_for_it_lapses():
    scene = Scene("Aino", game="rassi", players=9, limit=10, seed=1).start()
    for seat in range(1, 9):
        scene.claim(f"watcher {seat}", seat, "Oiva")
    scene.play_until(lambda table: set(table.play.out) - {0})
    out = max(scene.table.play.out)
    assert [claim.state for claim in scene.info(f"watcher {out}").claims] == ["lapsed"]
    assert scene.refused("Aino", a.Decide(scene.number(f"watcher {out}"), True)) == "no_claim"
    assert scene.refused("Liisa", a.Claim(out, "Liisa")) == "seat_is_out"


def test_namesakes_keep_their_numbers_when_one_changes_browser_and_in_the_rematch():
    scene = Scene("Aino")
    scene.log(lobby.join(scene.context("second"), "Aino"))
    scene.start().does("Aino", scene.claim("tablet", 0))
    for _ in range(2):
        scene.does("tablet", a.Say("Hei"))
        info = scene.info("second")
        assert ([seat.arrival for seat in info.seats[:2]], info.chat[-1].number) == ([0, 1], 1)
        scene.does("tablet", a.End())
        scene.rematch()
