"""Every screen shows the present or says that it does not, and offers only what will work."""

import re

from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK, REFUSALS
from tests.browser.learning.test_lessons import HURRY, ONWARD
from tests.browser.table.sitting import arrive, full_table, play_for
from tests.browser.visitors import Visitor, seated, visit
from tests.servers import Person


def left_on_a_summary(browsers, server):
    """Aino's phone shows round 1's summary, and the table is in round 4."""
    people = full_table(server, ["Aino", "Eino"], rules={"players": 2, "limit": 200})
    play_for(people, until=lambda view: len(view["tricks"]) == 5)
    me = Visitor(arrive(browsers, people[0]).page)
    play_for(people, until=lambda view: view["round"] == 2)
    expect(me.player.summary).to_contain_text("Round 1")
    return me, people, play_for(people, until=lambda view: view["round"] == 4)


def test_an_old_summary_says_so_and_leads_to_the_present_in_one_tap(browsers, server):
    me, people, _ = left_on_a_summary(browsers, server)
    expect(me.text("table.since_round", round=4)).to_be_visible()
    me.button("table.to_round", round=4).click()
    expect(me.player.stage).to_have_attribute("data-ply", str(people[0].state()["ply"]))
    expect(me.player.summary).to_have_count(0)


def test_a_match_ended_behind_an_old_summary_shows_the_real_standings(browsers, server):
    me, people, view = left_on_a_summary(browsers, server)
    people[0].does("end")
    scores = me.player.result.locator(".penalty-standings b")
    expect(scores).to_have_text([str(score) for score in sorted(view["scores"])])


def test_coming_back_skips_the_summaries_that_were_missed(browsers, server):
    me, people, _ = left_on_a_summary(browsers, server)
    people[0].does("pause", paused=True)
    people[0].does("stand_in", seat=0)
    me.button("notice.take_back").click()
    expect(me.player.stage).to_have_attribute("data-ply", str(people[0].state()["ply"]))
    expect(me.player.summary).to_have_count(0)


def test_a_rematch_waits_for_those_who_are_still_reading_the_result(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2})
    host, guest = seated(browsers, aino), seated(browsers, aino.invite("Eino"))
    aino.start().does("set_timing", pace="instant", clock=5)
    aino.does("pause", paused=True)
    aino.does("stand_in", seat=0)
    aino.does("end")
    host.button("result.rematch").click()
    expect(host.text("pause.gathering", names="Eino")).to_be_visible()
    expect(host.player.stage).not_to_contain_text(re.compile("Away|Bot"))
    guest.button("result.join_rematch").click()
    expect(host.page.locator(".paused")).to_have_count(0)
    assert host.person(server).state()["ply"] == 0


def test_the_menu_offers_no_leaving_to_the_last_person_and_no_empty_record(browsers, server):
    me = seated(browsers, Person(server).create().start())
    me.button("room.menu").click()
    expect(me.button("end.title")).to_be_visible()
    expect(me.button("leave.title")).to_have_count(0)
    expect(me.text("result.download")).to_have_count(0)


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
    held.pop().abort()
    expect(me.text("start.unfinished_failed")).to_be_visible()
    assert play.bounding_box() == place
    me.page.unroute("**/api/ui/unfinished")
    me.button("ui.retry").click()
    expect(me.page.locator(".resume")).to_have_count(1)
    assert play.bounding_box() == place


def test_a_replay_and_a_history_link_outlast_a_lost_network(browsers, server):
    browsers.tolerate(LOST_LINK)
    aino = Person(server).create("rassi", rules={"players": 2, "limit": 10}).start()
    aino.play_out()
    me = visit(browsers, server.url)
    for route, request, shown in [
        (f"history/{aino.token}", "**/api/ui/link", ".history h3"),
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
    expect(me.page.locator(".resume").first).to_be_visible()
    assert me.page.evaluate("window.beforeTheUpgrade") is None


def test_a_pile_that_a_lesson_cleans_is_no_longer_stamped_dirty(browsers, server):
    page = browsers.blank(reduced_motion="reduce")
    page.add_init_script(HURRY)
    me = Visitor(browsers.visit(page, f"{server.url}#/learn/ristiklappi/king"))
    me.button("learn.try").click()
    me.player.play("10S")
    page.locator(ONWARD).click()
    me.player.wait()
    pile = page.locator(".pile.team-near")
    expect(pile).to_contain_text("dirty")
    me.player.play("KH")
    expect(page.locator(".verdict-right")).to_be_visible()
    expect(pile).not_to_contain_text("dirty")


def test_remove_is_offered_neither_on_the_host_nor_after_the_match(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2})
    aino.invite("Eino")
    me = seated(browsers, aino.start())
    me.from_menu("people.title")
    expect(me.button("remove.title", name="Eino")).to_be_visible()
    expect(me.button("remove.title", name="Aino")).to_have_count(0)
    aino.does("end")
    expect(me.button("remove.title", name="Eino")).to_have_count(0)


def test_options_that_were_stored_with_a_clash_still_deal(browsers, server):
    me = visit(browsers, server.url)
    stored = """{"ristiklappi": {"rules": {"deal": 5, "refill": 6}}}"""
    me.page.evaluate("text => localStorage.setItem('pakka.choices', text)", stored)
    me.page.reload()
    me.button("start.play", me.offer("ristiklappi")).click()
    assert len(me.player.hand) == 5
