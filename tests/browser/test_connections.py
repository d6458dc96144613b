import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import LAN_HOSTS, LOST_LINK, WINDOW
from tests.browser.cable import Cable
from tests.browser.visitors import invite_link, seated, two_at_cards, visit
from tests.servers import Person, eventually


@pytest.fixture
def cable(browsers, server):
    browsers.tolerate(LOST_LINK)
    with Cable(server) as plugged:
        yield plugged


def hide(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.mark.parametrize("fault", [Cable.cut, Cable.silence])
def test_c1_a_broken_link_is_noticed_and_mends_by_itself(browsers, server, cable, fault):
    mover, waiter = two_at_cards(server)
    me = seated(browsers, waiter, cable.url)
    stage = me.player.stage
    fault(cable)
    mover.move(0, "keep")
    expect(me.text("link.lost")).to_be_visible(timeout=10_000)
    cable.restore()
    expect(stage).to_have_attribute("data-ply", "1", timeout=3000)
    expect(me.text("link.lost")).to_be_hidden()


def test_c1_a_link_that_dies_as_the_socket_opens_is_noticed_as_soon(browsers, server, cable):
    mover, waiter = two_at_cards(server)
    me = seated(browsers, waiter, cable.url)
    cable.dies_at_handshake = True
    hide(me.page, False)  # a tab that wakes opens a new socket
    expect(me.text("link.lost")).to_be_visible(timeout=10_000)
    mover.move(0, "keep")
    cable.restore()
    expect(me.player.stage).to_have_attribute("data-ply", "1", timeout=3000)
    expect(me.text("link.lost")).to_be_hidden()


def test_c1_a_move_sent_as_the_link_drops_is_sent_again(browsers, server, cable):
    mover, _ = two_at_cards(server)
    player = seated(browsers, mover, cable.url).player
    player.wait()
    cable.cut()
    with player.page.expect_event("requestfailed", lambda request: "/move" in request.url):
        player.press(player.button("keep"))
    cable.restore()
    expect(player.stage).to_have_attribute("data-ply", "1")
    assert mover.state()["ply"] == 1


def test_c1_a_move_that_cannot_be_sent_says_so_and_can_be_made_again(browsers, server, cable):
    mover, _ = two_at_cards(server)
    me = seated(browsers, mover, cable.url)
    player = me.player
    player.wait()
    me.page.clock.install()
    cable.cut()
    player.press(player.button("keep"))
    expect(player.prompt).to_have_text(me.words("table.sending"))
    me.page.clock.fast_forward(30_000)
    expect(player.prompt).to_have_text(me.words("table.move_lost"))
    cable.restore()
    player.play("keep")
    assert mover.state()["ply"] == 1


@pytest.mark.extended
def test_c1_a_move_lost_on_a_silent_socket_is_sent_again_by_post(browsers, server, cable):
    mover, _ = two_at_cards(server)
    me = seated(browsers, mover, cable.url)
    me.player.wait()
    eventually(lambda: me.page.wait_for_timeout(10) or browsers.messages)
    cable.silence()
    cable.restore()
    me.player.press(me.player.button("keep"))
    expect(me.player.stage).to_have_attribute("data-ply", "1")
    assert browsers.moves[:2] == [("socket", "keep"), ("POST", "keep")]


def test_a_slow_commit_is_not_taken_for_a_lost_link(browsers, server):
    mover, _ = two_at_cards(server)
    me = seated(browsers, mover)
    me.player.wait()
    eventually(lambda: me.page.wait_for_timeout(10) or browsers.messages)
    earlier = len(browsers.requests)
    with closing(sqlite3.connect(server.database)) as database:
        database.execute("BEGIN IMMEDIATE")
        with me.page.expect_request("**/move"):
            me.player.press(me.player.button("keep"))
        me.page.wait_for_timeout(300)
        assert not any("/updates" in url for url in browsers.requests[earlier:])
    expect(me.player.stage).to_have_attribute("data-ply", "1")
    assert mover.state()["ply"] == 1


@pytest.mark.extended
def test_c1_c2_a_waking_tab_catches_up_and_outlives_its_old_socket(browsers, server, cable):
    mover, waiter = two_at_cards(server)
    me = seated(browsers, waiter, cable.url)
    player = me.player
    hide(me.page, True)
    cable.silence()
    mover.move(0, "keep")
    cable.restore()
    hide(me.page, False)
    expect(player.stage).to_have_attribute("data-ply", "1", timeout=3000)
    expect(me.page).to_have_title("● Your turn · Rassi · Pakka")

    seat = waiter.state()["seat"]
    cable.close_old()
    me.page.wait_for_timeout(4500)  # by when someone without a connection is away
    assert mover.info()["seats"][seat]["present"]
    player.play("keep")
    expect(me.page).to_have_title("Rassi · Pakka")


def test_n3_where_sockets_are_blocked_a_match_is_played_by_polling(browsers, server):
    browsers.tolerate("WebSocket connection to", "net::ERR_")
    person = Person(server).create("rassi", rules={"players": 2, "limit": 10}).start()
    with Cable(server, sockets=False) as cable:
        seated(browsers, person, cable.url, screen=WINDOW).player.play_to_the_end()
        assert any("403" in error for error in browsers.errors)
    assert person.state()["status"] == "over"
    assert {way for way, _ in browsers.moves} == {"POST"}


def test_c3_a_personal_link_works_after_the_servers_address_has_changed(browsers, server):
    old, new = (f"http://{host}:{server.port}/" for host in LAN_HOSTS)
    mover, _ = two_at_cards(server)
    phone = seated(browsers, mover, old)
    expect(phone.page).to_have_url(invite_link(mover, old))
    phone.from_menu("device.title")
    link = phone.field("device.link").input_value()
    assert link.startswith(old)

    tablet = visit(browsers, new)
    tablet.field("start.code").fill(link)
    tablet.button("start.join").click()
    tablet.button("device.own").click()
    assert tablet.player.hand == phone.player.hand
    expect(tablet.page).to_have_url(invite_link(mover, new))
    tablet.player.play("keep")
    assert not any(mover.token in url.partition("#")[0] for url in browsers.requests)
