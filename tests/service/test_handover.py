"""Several players on one device."""

from random import Random

import pytest

from pakka.engine.registry import find_game
from pakka.service import history, playing, updates
from pakka.service.handover import handover
from pakka.service.tables import actions as a
from pakka.service.tables import lobby, turns
from pakka.service.tables.settings import Settings
from tests.service.players import Player
from tests.service.scenes import Scene

pytestmark = pytest.mark.anyio

NAMES = {0: "Aino", 1: "Eero", 3: "Liisa"}


def on_one_phone(game, allows_help=False, seed=1):
    scene, found = Scene("phone", seed=seed), find_game(game)
    settings = Settings(found, found.rules({}), "normal", allows_help=allows_help)
    scene.open(lobby.one_device_opening(settings, NAMES, "normal", "phone", Random(seed)))
    return scene


@pytest.mark.parametrize("game", ["ristiklappi", "rassi"])
def test_only_a_plainly_forced_card_is_played_without_a_handover(game):
    scene, skipped, unseen = on_one_phone(game), 0, {seat: [] for seat in NAMES}
    while (play := scene.table.play).round_number <= 2:
        for events in unseen.values():
            events += play.events()
        cover, round = handover(scene.table), play.position.round
        assert (cover is not None) == (play.turn in NAMES and not round.plainly_forced)
        if cover is None:
            skipped += play.turn in NAMES
            scene.now += 10
            scene.log(turns.due_entries(scene.context("")))
            continue
        assert (cover.seat, scene.wait(1000)) == (play.turn, [])
        assert cover.events in (unseen[play.turn], unseen[play.turn][1:])  # but for their own move
        unseen[play.turn].clear()
        scene.move()
    assert skipped >= len(NAMES)


def test_it_is_no_practice_table_and_nobody_comes_or_goes():
    scene = on_one_phone("rassi")
    scene.move()
    for action in (a.Undo(0), a.DealAgain()):
        assert scene.refused("phone", action) == "practice_only"
    for action in (a.Leave(), a.StandIn(0), a.Close(closed=False), a.Remove(1)):
        assert scene.refused("phone", action) == "one_device"
    assert scene.refused("stranger", a.Claim(2, "Oiva")) == "no_newcomers"
    scene.does("phone", a.End())
    scene.rematch()
    assert (scene.seats, scene.table.play.pause) == (["Aino", "Eero", "normal", "Liisa"], None)


def test_with_help_any_of_them_takes_a_move_back():
    scene = on_one_phone("ristiklappi", allows_help=True)
    scene.play_until(lambda table: table.play.turn == 1)
    before = scene.table.play.position
    scene.play_until(lambda table: table.play.turn == 0)
    assert scene.refused("phone", a.Undo(2)) == "no_seat"
    scene.does("phone", a.Undo(1))
    assert (scene.table.play.position, scene.table.assisted) == (before, True)
    assert scene.refused("phone", a.DealAgain()) == "practice_only"


async def test_a_hand_goes_only_to_its_own_device_and_only_when_it_is_asked_for(service):
    token, plan = service.tokens.issue(), {"game": "rassi", "rules": {}, "level": "normal"}
    created = await playing.play_on_one_device(
        service, token, names=NAMES, pace="slow", allows_help=False, **plan
    )
    phone = Player(service, created.table, token)
    hands = (await service.current_table(phone.table)).play.position.round.hands
    for looking in (None, -1, 0, 1, 2, 3, 4):
        for person in (phone.person, None):
            (frame,) = (await updates.poll(service, phone.table, person, looking=looking)).frames
            assert frame.view.hand == (hands[looking] if person and looking in NAMES else ())

    await phone.act(a.End())
    (past,) = (await history.past_matches(service, phone.person)).matches
    assert (past.one_device, past.is_own, past.career.unassisted) == (True, True, False)
