"""A server's own page, installed."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import LAN_HOSTS, LOST_LINK
from tests.browser.device.owners import Owner
from tests.browser.study.test_studying import follow
from tests.browser.table.test_whole_matches import SHORT
from tests.browser.visitors import invite_link, visit
from tests.servers import Person, Server

REGISTERED = "navigator.serviceWorker.getRegistrations().then(all => all.length)"


@pytest.mark.extended
def test_the_device_stands_in_for_the_server_and_both_kinds_are_listed(browsers, tmp_path):
    browsers.tolerate(LOST_LINK)
    with Server(tmp_path / "pakka.db") as server:
        me = Owner(browsers, server.url).ready()

        def finish_one_and_begin_another():
            me.deal("rassi", **SHORT["rassi"]).play_to_the_end()
            me.go_home()
            me.deal("ristiklappi")
            me.go_home()

        finish_one_and_begin_another()
        assert me.page.workers == [], "while the server answers, the device's Python is not run"
        server.kill()
        me.page.reload()
        expect(me.text("offline.server_away")).to_be_visible()
        expect(me.button("start.friends")).to_have_count(0)
        finish_one_and_begin_another()
        expect(me.unfinished).to_have_count(1)

        server.start()
        expect(me.button("start.friends")).to_be_visible()
        expect(me.unfinished).to_have_count(2)
        expect(me.unfinished.filter(has_text=me.words("offline.on_device"))).to_have_count(1)
        for number in range(2):
            me.unfinished.nth(number).tap()
            me.in_turn().play_turn()
            me.go_home()
        follow(me, "history.title")
        expect(me.page.get_by_role("link", name=me.words("review.title"))).to_have_count(2)
        assert len(me.person(server).ask("GET", "api/tables")) == 2, "the others stay on the device"


def test_a_guest_downloads_none_of_the_runtime_until_they_ask(browsers, server):
    host = Person(server).create("rassi", rules=SHORT["rassi"])
    guest = visit(browsers, invite_link(host), keeps_app=True).sit("Eino")
    host.start()
    expect(guest.page.locator(".stage")).to_be_visible()
    guest.page.goto(f"{server.url}#/")
    expect(guest.button("offline.absent")).to_be_visible()
    assert guest.page.evaluate(REGISTERED) == 0
    assert [url for url in browsers.requests if "pyodide" in url or ".zip" in url] == []

    guest.button("offline.absent").tap()
    guest.button("offline.fetch", guest.dialog).tap()
    expect(guest.text("offline.ready_help")).to_be_visible()


def test_plain_http_on_a_lan_plays_at_the_server(browsers, server):
    me = Owner(browsers, server.url.replace("127.0.0.1", LAN_HOSTS[0]))
    me.deal("rassi").play_turn()
    me.go_home()
    expect(me.unfinished).to_have_count(1)
    expect(me.page.locator(".offline-status")).to_have_text(me.words("backup.title"))
    assert me.page.workers == []
