import pytest

from pakka.engine.errors import PakkaError
from pakka.service.tables import actions as a
from pakka.service.tables import due_times, turns
from pakka.service.tables.entries import Moved
from tests.service.scenes import Scene

LEAVE, END, FINISH = a.Leave(type="leave"), a.End(type="end"), a.Finish(type="finish")
CLOCK = a.SetTiming(type="set_timing", pace="normal", clock=30)
DAY = 24 * 3600


def pause(paused):
    return a.Pause(type="pause", paused=paused)


def stand_in(seat):
    return a.StandIn(type="stand_in", seat=seat)


def in_phase(status):
    scene = Scene("Aino", "Eero", "Liisa", target=1)
    if status != "lobby":
        scene.start().play_until(lambda table: table.status == status)
    return scene


@pytest.mark.parametrize("status", ["lobby", "playing", "over"])
def test_s1_the_controls_pass_on_while_the_host_is_long_away_and_come_back(status):
    scene = in_phase(status)
    scene.away("Aino", seconds=119)
    assert scene.refused("Eero", CLOCK) == "host_only"
    scene.now += 1
    assert (scene.info("Oiva").host, scene.info("Oiva").acting_host) == (0, scene.number("Eero"))
    assert scene.refused("Liisa", CLOCK) == "host_only"
    assert scene.does("Eero", CLOCK)
    assert scene.refused("Eero", a.Remove(type="remove", member=0)) == "host_stays"
    scene.present.add("Aino")
    assert scene.refused("Eero", CLOCK) == "host_only"


@pytest.mark.parametrize(("status", "seat"), [("lobby", ""), ("playing", "normal")])
def test_s1_a_host_who_leaves_hands_over_for_good(status, seat):
    scene = in_phase(status)
    scene.does("Aino", LEAVE)
    assert (scene.table.host, scene.seats[0]) == (scene.number("Eero"), seat)
    news = [(line.news, line.name) for line in scene.info("Liisa").chat]
    assert news == [("left", "Aino"), ("host", "Eero")]


def test_the_last_player_cannot_give_up_their_seat_but_can_end_the_match():
    scene = Scene("Aino", "Eero").start()
    scene.does("Eero", LEAVE)
    offers = scene.info("Aino").offers
    assert (offers.leave, offers.end, scene.refused("Aino", LEAVE)) == (False, True, "last_player")


def test_remove_is_offered_neither_on_the_host_nor_after_the_match():
    scene = in_phase("playing")
    scene.away("Aino", seconds=120)
    assert scene.info("Eero").offers.remove == [scene.number("Liisa")]
    scene.does("Eero", END)
    assert scene.info("Eero").offers.remove == []


def test_s2_there_is_no_clock_unless_the_table_sets_one():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    scene.present.remove("Eero")
    assert not scene.wait(30 * DAY)


def test_s2_a_bot_stands_in_for_an_absent_player_who_takes_the_seat_back():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    assert scene.refused("Liisa", stand_in(1)) == "player_is_here"
    scene.present.remove("Eero")
    scene.does("Liisa", stand_in(1))
    assert scene.seats[1] == "Eero+normal"
    assert scene.wait(10)[0].by_bot
    scene.does("Eero", a.TakeBack(type="take_back"))
    scene.turn_of("Eero")
    assert not scene.wait(DAY)


def test_s2_making_a_move_takes_the_seat_back():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    scene.does("Eero", stand_in(1))
    scene.move()
    assert scene.seats[1] == "Eero"


def test_the_clock_plays_one_move_for_a_slow_player_and_seats_a_bot_for_an_absent_one():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    scene.does("Aino", CLOCK)
    assert not scene.wait(29)
    assert [type(entry) for entry in scene.wait(4)] == [Moved]
    scene.turn_of("Eero")
    scene.present.remove("Eero")
    scene.wait(40)
    assert scene.seats[1] == "Eero+normal"


def test_a_table_that_everyone_has_left_waits_for_them():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    scene.does("Aino", CLOCK)
    ply, scene.present = scene.table.ply, set()
    scene.wait(60)
    assert not scene.wait(DAY)
    scene.present.add("Liisa")
    scene.wait(0)
    assert (scene.table.ply, scene.table.pause) == (ply, None)
    assert due_times.deadline(scene.table) >= scene.now + 30


def test_anyone_can_pause_and_then_neither_people_nor_bots_move():
    scene = in_phase("playing")
    scene.play_until(lambda table: table.turn == 3)
    scene.does("Liisa", pause(True))
    assert not scene.wait(DAY)
    scene.does("Eero", pause(False))
    scene.turn_of("Aino")
    scene.does("Liisa", pause(True))
    with pytest.raises(PakkaError, match="paused"):
        scene.move()


def test_the_host_ends_a_match_with_the_standings_as_they_are():
    scene = Scene("Aino", "Eero", game="rassi").start()
    scene.play_until(lambda table: any(table.position.state.scores))
    scores = scene.table.position.state.scores
    assert scene.refused("Eero", END) == "host_only"
    scene.does("Aino", END)
    assert (scene.table.status, due_times.due(scene.table)) == ("over", None)
    views = [scene.table.view(seat) for seat in range(4)]
    assert {(view.scores, view.turn, view.legal_moves) for view in views} == {(scores, None, ())}


def test_s5_one_button_finishes_when_only_bots_remain():
    while True:  # until the person is not among the last two
        scene = Scene("Aino", game="rassi", players=9, limit=10, pace="slow").start()
        assert scene.refused("Aino", FINISH) == "people_still_in"
        scene.play_until(lambda table: table.only_bots_left or table.winners)
        if scene.table.only_bots_left:
            break
    scene.does("Aino", FINISH)
    while scene.wait(0):
        pass
    assert scene.table.winners
    assert scene.table.chosen_pace == "slow"


class Raises:
    def choose(self, view):
        raise RuntimeError("no idea")


class Cheats:
    def choose(self, view):
        return "X9"


@pytest.mark.parametrize(("faulty", "logged"), [(Raises, "no idea"), (Cheats, "illegal move")])
def test_s4_a_faulty_bot_is_logged_and_a_legal_move_is_made_for_it(
    faulty, logged, monkeypatch, caplog
):
    monkeypatch.setattr(turns, "bot", lambda level: faulty())
    scene = Scene("Aino", target=1).start()
    scene.play_until(lambda table: table.winners)
    assert logged in caplog.text


@pytest.mark.parametrize("duck", [False, True])
def test_h3_among_people_only_a_card_that_proves_it_is_forced(duck):
    scene = Scene("Aino", "Eero", "Liisa", game="rassi", players=3, duck=duck, limit=200).start()
    kinds = set()
    while scene.table.position.number < 12:
        view = scene.table.view(scene.table.turn)
        forced = turns.forced_move(scene.table, view.seat)
        if forced and len(view.hand) > 1:
            assert scene.table.position.play(forced).view(None).trick.winner != view.seat
        if forced or len(view.legal_moves) == 1:
            kinds.add(("last" if len(view.hand) == 1 else "under") if forced else "waits")
        scene.move()
    assert kinds == ({"last", "waits"} if duck else {"last", "under", "waits"})
