"""A page whose server stops, hangs and comes back says so, and catches up by itself."""

import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK
from tests.browser.device.owners import Owner
from tests.browser.device.test_keeping_the_app import COME_BACK
from tests.browser.study.test_studying import follow
from tests.browser.visitors import seated
from tests.servers import Person, Server


@pytest.fixture
def own_server(browsers, tmp_path):
    browsers.tolerate(LOST_LINK)
    with Server(tmp_path / "pakka.db") as running:
        yield running


@pytest.mark.extended
def test_its_matches_are_said_to_be_missing_and_return_with_it(browsers, own_server):
    me = Owner(browsers, own_server.url).ready()
    me.deal("rassi")
    me.go_home()
    expect(me.unfinished).to_have_count(1)
    own_server.kill()
    me.page.evaluate(COME_BACK)
    expect(me.text("offline.server_away")).to_be_visible()
    own_server.start()
    expect(me.unfinished).to_have_count(1)
    expect(me.text("offline.server_away")).to_have_count(0)


def test_your_matches_come_back_with_the_server(browsers, own_server):
    aino = Person(own_server).create(rules={"target": 1}).start()
    aino.play_out()
    me = seated(browsers, aino)
    me.page.goto(f"{own_server.url}#/history")
    expect(me.page.locator(".history h3")).to_have_count(1)
    me.page.goto(f"{own_server.url}#/")
    own_server.kill()
    follow(me, "history.title")
    me.button("ui.retry").tap()
    expect(me.text("link.unreachable")).to_be_visible()
    own_server.start()
    expect(me.page.locator(".history h3")).to_have_count(1)


@pytest.mark.skipif(sys.platform == "win32", reason="it stops a process by a signal")
@pytest.mark.extended
def test_play_now_at_a_hung_server_says_so_and_leaves_no_match_there(browsers, own_server):
    me = Owner(browsers, own_server.url).ready()
    me.deal("rassi")
    me.go_home()
    expect(me.unfinished).to_have_count(1)
    own_server.process.send_signal(signal.SIGSTOP)
    try:
        me.button("start.play", me.offer("ristiklappi")).tap()
        expect(me.text("link.waiting")).to_be_visible()
        me.in_turn()
        me.go_home()
        expect(me.unfinished).to_have_count(1, timeout=10_000)  # it does not wait for the server
    finally:
        own_server.process.send_signal(signal.SIGCONT)
    expect(me.unfinished).to_have_count(2)
    assert [each["game"] for each in me.person(own_server).ask("GET", "api/tables")] == ["rassi"]
