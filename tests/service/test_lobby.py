import pytest

from pakka.engine.errors import PakkaError
from pakka.service.limits import as_read, one_line
from pakka.service.tables import actions as a
from tests.service.scenes import Scene


def players(count):
    return a.SetRules(type="set_rules", rules={"players": count})


def test_guests_fill_the_empty_seats_and_bots_the_rest():
    scene = Scene("Aino", "Eero", bots={1: "easy"})
    assert scene.seats == ["Aino", "easy", "Eero", ""]
    assert scene.start().seats == ["Aino", "easy", "Eero", "normal"]


def test_the_host_makes_partners_by_swapping_seats():
    scene = Scene("Aino", "Eero")
    swap = a.SwapSeats(type="swap_seats", seats=(1, 2))
    assert scene.refused("Eero", swap) == "host_only"
    scene.does("Aino", swap)
    assert scene.table.seat_of("Eero") == 2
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
    ],
)
def test_a_bot_needs_a_free_seat_and_a_built_in_level(seat, level, code):
    action = a.SetBot(type="set_bot", seat=seat, level=level)
    assert Scene("Aino", "Eero").refused("Aino", action) == code


def test_a_removed_guest_cannot_come_back():
    scene = Scene("Aino", "Eero")
    scene.does("Aino", a.Remove(type="remove", member=scene.number("Eero")))
    assert scene.seats[1] == ""
    with pytest.raises(PakkaError, match="removed you"):
        scene.join("Eero")


def test_an_abandoned_lobby_goes_to_the_next_guest():
    scene = Scene("Aino")
    scene.does("Aino", a.Leave(type="leave"))
    scene.join("Eero")
    assert scene.table.host == scene.number("Eero")


def test_a_rematch_keeps_the_seats_the_code_and_a_tally():
    scene = Scene("Aino", "Eero", target=1, bots={3: "easy"}).start()
    assert scene.refused("Eero", a.Rematch(type="rematch")) == "still_playing"
    scene.play_until(lambda table: table.winners)
    assert scene.does("Eero", a.Rematch(type="rematch"))
    assert not scene.does("Aino", a.Rematch(type="rematch"))
    seats, old = scene.seats, scene.rematch()
    assert (scene.seats, scene.table.code, scene.table.ply) == (seats, old.code, 0)
    assert [seat.wins for seat in scene.table.seats] == [n in old.winners for n in range(4)]
    assert scene.table.share != old.share


def test_a_removed_guest_cannot_come_to_the_rematch_either():
    scene = Scene("Aino", "Eero", "Liisa").start()
    scene.does("Aino", a.Remove(type="remove", member=scene.number("Eero")))
    scene.does("Aino", a.End(type="end"))
    old = scene.rematch()
    assert scene.table.members == old.members
    assert scene.refused("Eero", a.Watch(type="watch", name="Eero")) == "removed"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Väinö\n Ä ", "Väinö Ä"),
        ("a\u0308\x00\x1b", "ä"),
        ("<b>👨‍👩‍👧</b>", "<b>👨‍👩‍👧</b>"),
        ("\u202eoniA", "oniA"),
    ],
)
def test_a_name_is_kept_as_one_line_of_text(typed, kept):
    assert one_line(typed) == kept


@pytest.mark.parametrize("typed", ["", " \t", "\u200b", "\x00", "\u3164", "\u2800\u00ad", "\ufe0f"])
def test_a_name_that_shows_nothing_is_refused(typed):
    with pytest.raises(ValueError, match="blank"):
        one_line(typed)


@pytest.mark.parametrize("twin", ["Ai\u200bno", "Ai\u00adno", "AINO\u3164", "\uff21ino"])
def test_names_that_read_the_same_count_as_the_same(twin):
    assert as_read(twin) == as_read("Aino") != as_read("Äino")


def test_a_rematch_has_no_stand_in_and_waits_until_all_its_players_have_come():
    scene = Scene("Aino", "Eero").start()
    for seat, name in enumerate(("Aino", "Eero")):
        scene.does(name, a.StandIn("stand_in", seat))
    scene.does("Aino", a.SetTiming("set_timing", "normal", clock=5))
    scene.does("Aino", a.End("end"))
    scene.rematch()
    scene.away("Eero")  # who is still reading the result
    assert (scene.seats[:2], scene.info("Aino").gathering) == (["Aino", "Eero"], True)
    assert not scene.wait(3600)
    scene.present.add("Eero")
    scene.wait(0)
    assert (scene.table.pause, scene.table.ply) == (None, 0)


def test_a_rematch_can_be_begun_with_bots_standing_in_for_the_missing():
    scene = Scene("Aino", "Eero", "Liisa").start()
    scene.does("Aino", a.End("end"))
    scene.rematch()
    scene.away("Eero")
    scene.does("Liisa", a.Pause("pause", paused=False))
    assert (scene.seats[:3], scene.table.pause) == (["Aino", "Eero+normal", "Liisa"], None)


def test_a_chat_line_keeps_the_label_that_it_was_said_under():
    scene = Scene("Aino").start()
    for person in ("first", "second"):
        scene.does(person, a.Watch("watch", "Oiva"))
    scene.does("second", a.Say("say", "Saako tulla?"))
    scene.does("second", a.Claim("claim", 2))
    scene.does("Aino", a.Decide("decide", scene.number("second"), approve=True))
    scene.does("second", a.Say("say", "Kiitos"))
    said = [(line.name, line.number, line.watching) for line in scene.table.chat if line.text]
    assert said == [("Oiva", 2, True), ("Oiva", None, False)]
