"""Who has the host's controls."""

import pytest

from pakka.service.tables import actions as a
from tests.service.scenes import Scene, in_phase

CLOCK = a.SetTiming(pace="normal", clock=30)


@pytest.mark.parametrize("status", ["lobby", "playing", "over"])
def test_s1_the_controls_pass_on_while_the_host_is_long_away_and_come_back(status):
    scene = in_phase(status)
    scene.away("Aino", seconds=119)
    assert scene.refused("Eero", CLOCK) == "host_only"
    scene.now += 1
    assert (scene.info("Oiva").host, scene.info("Oiva").acting_host) == (0, scene.number("Eero"))
    assert scene.refused("Liisa", CLOCK) == "host_only"
    assert scene.does("Eero", CLOCK)
    assert scene.refused("Eero", a.Remove(member=0)) == "host_stays"
    scene.present.add("Aino")
    assert scene.refused("Eero", CLOCK) == "host_only"


def test_a_rematch_does_not_restart_the_wait_for_someone_who_is_long_gone():
    scene = Scene("Aino", "Eero", "Liisa").start()
    scene.away("Aino", 100)
    scene.away("Liisa", 100)
    scene.does("Eero", a.End())
    scene.rematch()
    scene.last_seen = dict.fromkeys(("Aino", "Liisa"), 0)  # they have never been at this table
    assert scene.context("Eero").is_host
    assert not scene.context("Eero").is_gone("Liisa")
    scene.now += 20
    assert scene.context("Eero").is_gone("Liisa")
