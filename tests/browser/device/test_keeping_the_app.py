"""The app is on the device when it says so, and changes version only as a whole."""

import pytest
from playwright.sync_api import expect

from pakka.engine.words import say
from tests.browser.browsers import LOST_LINK, REFUSALS
from tests.browser.device.hosts import StaticHost
from tests.browser.device.owners import Owner
from tests.browser.device.test_offline import MAIN_SCRIPT
from tests.browser.drivers import firefox
from tests.servers import Server, eventually

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
ERASE_CACHES = "caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))"


@pytest.mark.extended
def test_with_its_cache_erased_it_is_not_ready_until_it_has_fetched_itself_again(browsers, host):
    browsers.tolerate(LOST_LINK, REFUSALS, "pyodide|wasm")
    me = Owner(browsers, host.url).ready()
    me.page.evaluate(ERASE_CACHES)
    host.lacks = lambda path: path.endswith("licences.txt")
    me.page.reload()
    me.button("offline.failed").tap()
    host.lacks = lambda path: False
    me.button("ui.retry").tap()
    expect(me.text("offline.ready_help")).to_be_visible()
    host.stop()
    me.page.reload()
    me.ready().deal("rassi")


def test_an_open_app_finds_an_update_and_follows_it_whatever_is_opened_meanwhile(browsers, host):
    browsers.tolerate(LOST_LINK, REFUSALS)
    me = Owner(browsers, host.url).ready()
    later = host.publish_update()
    me.page.evaluate(COME_BACK)
    me.button("offline.update").tap()
    with me.page.expect_event("load"):
        me.button("offline.apply").evaluate("button => { button.click(); location.hash = '#/x' }")
    assert me.page.evaluate(MAIN_SCRIPT).endswith(later)
    me.page.goto(f"{host.url}#/pad")
    expect(me.text("pad.about")).to_be_visible()


@pytest.mark.extended
def test_a_proxys_own_page_does_not_replace_the_app(browsers, tmp_path):
    browsers.tolerate(LOST_LINK, REFUSALS, "status of 501")
    with Server(tmp_path / "pakka.db") as server:
        me = Owner(browsers, server.url).ready()
    (tmp_path / "index.html").write_text("The tunnel is offline")
    proxy = StaticHost(tmp_path)
    proxy.port = server.port
    proxy.start()
    try:
        me.page.reload()
        expect(me.text("offline.server_away")).to_be_visible()
    finally:
        proxy.stop()


@pytest.mark.extended
def test_firefox_finishes_a_download_that_outlasts_its_limit_for_a_worker(host, tmp_path):
    host.bytes_a_second = 750_000  # which takes twice the limit, cut here from 60 s to 8 s
    limits = [
        (f"dom.serviceWorkers.{name}", 4000) for name in ("idle_timeout", "idle_extended_timeout")
    ]
    status = "document.querySelector('.offline-status')?.textContent"
    ends = [say("en", f"offline.{state}") for state in ("ready", "failed")]
    with firefox(tmp_path, limits) as browser:
        browser.open(host.url)
        eventually(lambda: browser.evaluate(status) in ends, 90)
        assert browser.evaluate(status) == ends[0]
