"""A page that could not be loaded says so, and can be tried again."""

from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK, REFUSALS
from tests.browser.visitors import seated, visit
from tests.servers import Person


def test_carry_on_playing_says_when_it_failed_and_never_moves_play_now(browsers, server):
    browsers.tolerate(LOST_LINK)
    me = seated(browsers, Person(server).create().start())
    held = []
    me.page.route("**/api/ui/unfinished", lambda route: held.append(route))
    with me.page.expect_request("**/api/ui/unfinished"):
        me.page.goto(server.url)
    play = me.button("start.play", me.offer("ristiklappi"))
    place = play.bounding_box()

    me.page.wait_for_timeout(50)
    me.page.route("**/api/ui/unfinished", lambda route: route.abort())
    held.pop().abort()
    expect(me.text("start.unfinished_failed")).to_be_visible()
    assert play.bounding_box() == place
    me.page.unroute("**/api/ui/unfinished")
    expect(me.page.locator(".unfinished a")).to_have_count(1)
    assert play.bounding_box() == place


def test_a_replay_and_a_history_link_outlast_a_lost_network(browsers, server):
    browsers.tolerate(LOST_LINK)
    aino = Person(server).create("rassi", rules={"players": 2, "limit": 10}).start()
    aino.play_out()
    me = visit(browsers, server.url)
    for route, request, shown in [
        (f"history/{aino.token}", "**/api/ui/link", "text=My own device"),
        (f"replay/{aino.info()['share']}/1/0/0", "**/api/ui/round", ".replay .stage"),
    ]:
        me.page.route(request, lambda route: route.abort())
        me.page.goto(f"{server.url}#/{route}")
        expect(me.text("link.unreachable")).to_be_visible()
        me.page.reload()
        expect(me.text("link.unreachable")).to_be_visible()
        me.page.unroute(request)
        me.button("ui.retry").click()
        expect(me.page.locator(shown)).to_be_visible()


def test_a_tab_that_was_open_across_an_upgrade_reloads(browsers, server):
    browsers.tolerate(REFUSALS)
    me = visit(browsers, server.url)
    expect(me.text("start.tagline")).to_be_visible()
    me.page.evaluate("window.beforeTheUpgrade = true")
    me.page.evaluate("document.querySelector('script[src*=main-]').src = 'main-EARLIER0.js'")
    renamed = f"{server.url}assets/PadPage-RENAMED0.js"
    me.page.route("**/assets/PadPage-*.js", lambda route: route.continue_(url=renamed), times=1)
    me.page.evaluate("location.hash = '#/pad'")
    expect(me.page.locator(".pad-game").first).to_be_visible()
    assert me.page.evaluate("window.beforeTheUpgrade") is None
