"""Arranging the seats, and opening a rematch."""

import pytest

from pakka.service.tables import actions as a
from tests.service.scenes import Scene


def players(count):
    return a.SetRules(rules={"players": count})


def test_guests_fill_the_empty_seats_and_bots_the_rest():
    scene = Scene("Aino", "Eero", bots={1: "easy"})
    assert scene.seats == ["Aino", "easy", "Eero", ""]
    assert scene.start().seats == ["Aino", "easy", "Eero", "normal"]


def test_the_host_makes_partners_by_swapping_seats():
    scene = Scene("Aino", "Eero")
    swap = a.SwapSeats(seats=(1, 2))
    assert scene.refused("Eero", swap) == "host_only"
    scene.does("Aino", swap)
    assert scene.table.roster.seat_of("Eero") == 2
    assert scene.start().refused("Aino", swap) == "already_started"


def test_fewer_players_drops_empty_seats_then_bots_and_never_people():
    scene = Scene("Aino", "Eero", game="rassi", players=5, bots={1: "easy", 4: "random"})
    scene.does("Aino", players(4))
    assert scene.seats == ["Aino", "easy", "Eero", "random"]
    scene.does("Aino", players(2))
    assert scene.seats == ["Aino", "Eero"]
    scene.does("Aino", players(3))
    scene.join("Liisa")
    assert scene.refused("Aino", players(2)) == "too_few_seats"


@pytest.mark.parametrize(
    ("seat", "level", "code"),
    [
        (1, "easy", "seat_taken"),
        (4, "easy", "no_such_seat"),
        (-1, "easy", "no_such_seat"),
        (2, "os:system", "unknown_level"),
        (2, "ismcts:10", "unknown_level"),
        (2, "expert", "unknown_level"),
    ],
)
def test_a_bot_needs_a_free_seat_and_a_built_in_level(seat, level, code):
    action = a.SetBot(seat=seat, level=level)
    assert Scene("Aino", "Eero").refused("Aino", action) == code


def test_an_abandoned_lobby_goes_to_the_next_guest():
    scene = Scene("Aino")
    scene.does("Aino", a.Leave())
    scene.join("Eero")
    assert scene.table.roster.host == scene.number("Eero")


def test_a_rematch_keeps_the_seats_the_code_and_a_tally():
    scene = Scene("Aino", "Eero", target=1, bots={3: "easy"}).start()
    assert scene.refused("Eero", a.Rematch()) == "still_playing"
    scene.play_until(lambda table: table.play.winners)
    assert scene.does("Eero", a.Rematch())
    assert not scene.does("Aino", a.Rematch())
    seats, old = scene.seats, scene.rematch()
    assert (scene.seats, scene.table.code, scene.table.play.ply) == (seats, old.code, 0)
    assert [seat.wins for seat in scene.table.roster.seats] == [
        n in old.play.winners for n in range(4)
    ]
    assert scene.table.share != old.share


def test_a_removed_guest_cannot_come_to_the_rematch_either():
    scene = Scene("Aino", "Eero", "Liisa").start()
    scene.does("Aino", a.Remove(member=scene.number("Eero")))
    scene.does("Aino", a.End())
    old = scene.rematch()
    assert scene.table.roster.members == old.roster.members
    assert scene.refused("Eero", a.Watch(name="Eero")) == "removed"


def test_a_rematch_has_no_stand_in_and_waits_until_all_its_players_have_come():
    scene = Scene("Aino", "Eero").start()
    for seat, name in enumerate(("Aino", "Eero")):
        scene.does(name, a.StandIn(seat))
    scene.does("Aino", a.SetTiming("normal", clock=5))
    scene.does("Aino", a.End())
    scene.rematch()
    scene.away("Eero")  # who is still reading the result
    assert (scene.seats[:2], scene.info("Aino").gathering) == (["Aino", "Eero"], True)
    assert not scene.wait(3600)
    scene.present.add("Eero")
    scene.wait(0)
    assert (scene.table.play.pause, scene.table.play.ply) == (None, 0)


def test_a_rematch_can_be_begun_with_bots_standing_in_for_the_missing():
    scene = Scene("Aino", "Eero", "Liisa").start()
    scene.does("Aino", a.End())
    scene.rematch()
    scene.away("Eero")
    scene.does("Liisa", a.Pause(paused=False))
    assert (scene.seats[:3], scene.table.play.pause) == (["Aino", "Eero+normal", "Liisa"], None)
