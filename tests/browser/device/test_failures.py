"""What can go wrong on a device gets a clear message, and loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK, REFUSALS
from tests.browser.device.owners import Owner, origin_of

BLOCK_DATABASE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"


def limit_storage(page, url, **quota):
    """Without a `quotaSize`, it lifts the limit. The limit lasts while the session is open."""
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin_of(url), **quota})


@pytest.mark.extended
def test_a_move_that_finds_no_room_is_not_shown_and_can_be_made_later(browsers, host, tmp_path):
    me = Owner(browsers, host.url, browsers.with_profile(tmp_path / "profile")).ready()
    player = me.deal("ristiklappi")
    before, move, table = (player.ply, player.hand), player.choices[0], me.page.url
    me.page.context.close()  # a running browser remembers for a while that there was room

    page = browsers.with_profile(tmp_path / "profile")
    limit_storage(page, host.url, quotaSize=1)
    me = Owner(browsers, table, page)
    player = me.in_turn()
    player.button(move).press("Enter")
    expect(me.notices).to_contain_text(me.words("error.storage_full"))
    assert (player.ply, player.hand) == before

    limit_storage(me.page, host.url)
    player.button(move).press("Enter")
    expect(player.stage).not_to_have_attribute("data-ply", str(before[0]))
    expect(me.notices).not_to_contain_text(me.words("error.storage_full"))


def test_with_no_room_for_the_app_it_says_so_and_tries_again(browsers, host):
    browsers.tolerate("QuotaExceededError")
    page = browsers.blank(keeps_app=True)
    browsers.visit(page, f"{host.url}#/rules/rassi")
    limit_storage(page, host.url, quotaSize=1_000_000)
    me = Owner(browsers, f"{host.url}#/", page)
    me.button("offline.failed").tap()
    expect(me.text("error.storage_full")).to_be_visible()
    limit_storage(page, host.url)
    me.button("ui.retry").tap()
    expect(me.text("offline.ready_help")).to_be_visible()


def test_with_storage_blocked_no_match_begins_but_the_rules_open(browsers, host):
    (worker,) = host.site.glob("assets/python-*.js")
    worker.write_text(BLOCK_DATABASE + worker.read_text("utf-8"), "utf-8")
    page = browsers.blank()
    page.add_init_script(BLOCK_DATABASE)
    me = Owner(browsers, host.url, page)
    me.button("start.play").tap()
    expect(me.text("error.storage_blocked")).to_be_visible()
    page.goto(f"{host.url}#/rules/rassi")
    expect(page.locator(".book h2").first).to_be_visible()


@pytest.mark.parametrize("missing", [".wasm", "stdlib.zip", "packages.bin", "pyodide.mjs"])
@pytest.mark.extended
def test_a_failed_download_is_named_and_can_be_tried_again(browsers, host, missing):
    browsers.tolerate(REFUSALS, LOST_LINK, "pyodide|wasm")
    host.lacks = lambda path: path.endswith(missing)
    me = Owner(browsers, host.url)
    expect(me.text("offline.failed")).to_be_visible()
    me.button("start.play").tap()
    expect(me.text("error.download_failed")).to_be_visible()

    host.lacks = lambda path: False
    me.button("offline.failed").tap()
    me.button("ui.retry").tap()
    me.close_dialog()
    me.ready().deal("rassi")


def test_without_webassembly_it_says_so_and_downloads_nothing(browsers, host):
    page = browsers.blank(keeps_app=True)
    page.add_init_script("delete window.WebAssembly")
    me = Owner(browsers, host.url, page)
    expect(me.text("error.no_wasm")).to_be_visible()
    me.button("start.play").tap()
    expect(page.get_by_role("alert")).to_contain_text(me.words("error.no_wasm"))
    assert not any("pyodide" in path for path in host.asked)
