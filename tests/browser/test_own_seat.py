"""A seat and a history stay their person's, whatever happens to their browser."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK, REFUSALS
from tests.browser.table.sitting import link
from tests.browser.visitors import Visitor, invite_link, seated, two_at_cards, visit
from tests.servers import Person, Server

# `pakka`, for which someone is gone after a second instead of two minutes.
IMPATIENT = (
    sys.executable,
    "-c",
    "from pakka.service import limits; limits.GONE_AFTER = 1; from pakka.cli import main; main()",
)
BLOCK_STORAGE = """for (const store of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, store, {get() { throw new DOMException("", "SecurityError") }})"""


def ask_for(visitor, name):
    visitor.button("people.title").click()
    visitor.button("people.its_me", visitor.row(name)).click()


def expect_hand(visitor, cards):
    expect(visitor.page.locator(".hand button")).to_have_count(len(cards))
    assert visitor.player.hand == cards


def test_c3_the_seat_of_someone_who_has_just_left_cannot_be_given_away(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2})
    host = seated(browsers, aino)
    eino = visit(browsers, invite_link(aino)).sit("Eino")
    aino.start()
    eino.page.close()
    stranger = visit(browsers, invite_link(aino))
    ask_for(stranger, "Eino")
    expect(stranger.text("claim.too_soon")).to_contain_text(stranger.words("claim.use_link"))
    expect(host.text("claim.not_yet", holder="Eino")).to_be_visible()
    expect(host.button("claim.approve")).to_have_count(0)
    host.button("claim.refuse").click()
    expect(stranger.text("claim.refused")).to_be_visible()
    assert stranger.player.hand == []


@pytest.mark.extended
def test_c3_a_seat_given_in_its_players_absence_is_taken_back_with_one_tap(browsers, tmp_path):
    browsers.tolerate(LOST_LINK)
    with Server(tmp_path / "pakka.db", command=IMPATIENT) as server:
        aino = Person(server).create("rassi", rules={"players": 2})
        host, guest = seated(browsers, aino), seated(browsers, aino.invite("Eino"))
        host.button("start.deal").click()
        hand = host.player.hand
        host.page.goto("about:blank")
        expect(guest.text("notice.acting_host", name="Aino")).to_be_visible()

        other = visit(browsers, invite_link(aino))
        ask_for(other, "Aino")
        guest.button("claim.approve").dblclick()
        expect_hand(other, hand)
        expect(guest.page.locator(".banner")).to_contain_text("Aino's seat went to another")
        expect(guest.page.get_by_role("alert")).to_be_empty()

        host.page.goto(server.url)
        host.page.get_by_role("link", name=host.words("start.displaced")).click()
        host.button("notice.reclaim").click()
        expect_hand(host, hand)
        expect_hand(other, [])
        expect(other.button("notice.reclaim")).to_have_count(0)


def test_a_request_that_is_cancelled_leaves_nobody_under_the_players_name(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2})
    aino.invite("Eino")
    stranger = visit(browsers, invite_link(aino.start()))
    ask_for(stranger, "Eino")
    expect(stranger.text("claim.waiting")).to_be_visible()  # Eino himself could approve it
    stranger.button("ui.cancel", stranger.notices).click()
    expect(stranger.text("notice.watching")).to_be_visible()
    assert aino.info()["watchers"] == []


def two_histories(browsers, server):
    """A browser with a match of its own, and another person's match."""
    own, other = Person(server).create("rassi").start(), Person(server, "Eino").create().start()
    return seated(browsers, own), own, other


def test_c3_two_browsers_are_joined_once_their_person_confirms_it(browsers, server):
    me, own, other = two_histories(browsers, server)
    me.page.goto(link(other))
    expect(me.text("device.whose", name="Eino")).to_be_visible()
    expect(me.text("device.apart")).to_be_visible()
    me.button("device.own").click()
    expect(me.page).to_have_url(invite_link(other))
    assert sorted(me.player.hand) == sorted(other.state()["view"]["hand"])

    third = visit(browsers, f"{server.url}#/history/{other.token}")
    third.button("device.own").click()
    expect(third.page).to_have_url(f"{server.url}#/history")
    third.page.goto(server.url)
    expect(third.page.locator(".unfinished a")).to_have_count(2)
    assert own.state()["seat"] == 0


def test_two_people_with_seats_at_one_table_are_not_offered_to_be_joined(browsers, server):
    first, second = two_at_cards(server)
    me = seated(browsers, first)
    me.page.goto(link(second))
    expect(me.text("device.rivals")).to_be_visible()
    expect(me.button("device.own")).to_have_count(0)
    me.button("ui.cancel").click()
    me.page.locator(".unfinished a").click()
    expect_hand(me, first.state()["view"]["hand"])


def test_a_replay_link_seen_first_does_not_keep_a_history_from_arriving(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2, "limit": 10}).start()
    aino.play_out()
    me = visit(browsers, f"{server.url}#/replay/{aino.info()['share']}/1/0/0")
    expect(me.page.locator(".replay .stage")).to_be_visible()
    me.page.goto(f"{server.url}#/history/{aino.token}")
    me.button("device.own").click()
    expect(me.page.locator(".history h3")).to_have_count(1)
    aino.create().start()
    me.page.goto(server.url)
    expect(me.page.locator(".unfinished a")).to_have_count(1)


def test_a_link_that_is_cut_short_says_so_and_costs_the_browser_nothing(browsers, server):
    browsers.tolerate(REFUSALS)
    me, own, other = two_histories(browsers, server)
    me.page.goto(link(other)[:-3])
    expect(me.text("error.bad_link")).to_be_visible()
    assert me.person(server).token == own.token


def test_someone_who_gave_up_their_seat_finds_the_match_in_their_history(browsers, server):
    leaver, _ = two_at_cards(server)
    me = seated(browsers, leaver)
    me.from_menu("leave.title")
    me.button("leave.verb", me.dialog).click()
    me.page.get_by_role("link", name=me.words("history.title")).click()
    expect(me.text("history.left")).to_be_visible()
    me.page.get_by_role("link", name=me.words("history.watch")).click()
    expect(me.text("notice.watching")).to_be_visible()


def test_a_token_that_the_browser_erased_comes_back_from_the_cookie(browsers, server):
    me = visit(browsers, server.url)
    with me.page.expect_response("**/token/keep"):
        me.button("start.play", me.offer("rassi")).click()
    hand = me.player.hand
    assert me.page.evaluate("document.cookie") == ""
    (cookie,) = me.page.context.cookies()
    assert cookie["path"] == "/api/ui/token", "where browsers have it from earlier releases"
    me.page.evaluate("localStorage.clear()")
    me.page.reload()
    expect_hand(me, hand)


def test_blocked_storage_is_said_on_the_start_page_and_at_the_table(browsers, server):
    page = browsers.blank()
    page.add_init_script(BLOCK_STORAGE)
    me = Visitor(browsers.visit(page, server.url))
    expect(me.text("start.no_storage")).to_be_visible()
    me.button("start.play").click()
    me.button("device.link", me.notices).click()
    expect(me.field("device.link")).to_be_visible()


def test_t6_names_that_differ_only_by_unseen_characters_are_numbered(browsers, server):
    host = Person(server).create("rassi", rules={"players": 3})
    for name in ("Ai\N{ZERO WIDTH SPACE}no", "Ai\N{SOFT HYPHEN}no"):
        host.invite(name)
    names = seated(browsers, host).page.locator(".person-name b")
    expect(names).to_contain_text(["1. Ai", "2. Ai", "3. Ai"])
