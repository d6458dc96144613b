"""Several people pass one phone around, and the page never holds another's hand."""

import re

from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK, screen_faults
from tests.browser.table.player import FIND_OFFER, OFFERED, Player
from tests.browser.visitors import seated, visit
from tests.servers import Person

COVER = '.handover button[aria-disabled="false"]'
HIDE = """() => {
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""
# Notes each card that is ever put in the page as a hand's.
NOTE_HANDS = """window.hands = new Set();
new MutationObserver(() => {
    for (const card of document.querySelectorAll(".hand button")) hands.add(card.dataset.move);
}).observe(document, {childList: true, subtree: true})"""


def deal(me, offer, names, allows_help=False, **options):
    me.button("one_phone.title", offer).click()
    me.fill_options(**options)
    fields = me.dialog.locator(".one-phone-seats input")
    expect(fields).to_have_count(len(names))
    for field, name in zip(fields.all(), names, strict=True):
        field.fill(name)
    me.field("assist.allow").set_checked(allows_help)
    me.button("start.deal").click()


def next_offer(page):
    offers = {"cover": COVER} | OFFERED
    return page.wait_for_function(FIND_OFFER, arg=offers, polling=10).json_value()


def play_a_turn(page):
    """Gives what the page waited for."""
    offer, player = next_offer(page), Player(page)
    if offer == "cover":
        assert page.locator(".hand button").count() == 0
        player.press(page.locator(COVER))
        expect(page.locator(".table-and-cover:not(.covered, .settling)")).to_be_visible()
    elif offer == "summary":
        player.act()
    elif offer != "result":
        ply, button = player.ply, player.button(player.choices[0])
        for _ in range(2 if offer == "card" else 1):
            player.press(button)
        expect(page.locator(f'.stage[data-ply="{ply}"]')).to_be_hidden()
    return offer


def test_no_hand_is_in_the_page_until_its_player_taps(browsers, server):
    me = visit(browsers, server.url, reduced_motion="reduce")
    page = me.page
    page.add_init_script(NOTE_HANDS)
    page.evaluate("""localStorage.setItem("pakka.choices", '{"ristiklappi":{"pace":"instant"}}')""")
    page.reload()
    deal(me, me.offer("ristiklappi"), ["Aino", "Eero", "", ""], allows_help=True)

    def hands():
        phone = me.person(server)
        views = (phone.call("updates", looking=seat)["frames"][0]["view"] for seat in (0, 1))
        return [set(view["hand"]) for view in views]

    def expect_cover():
        """Gives the seat that it names."""
        expect(page.locator(COVER)).to_be_visible()
        in_page = set(re.findall(r'data-(?:card|move)="(\w+)"', page.content()))
        assert in_page.isdisjoint(set.union(*hands()))
        return int("Eero" in page.locator(COVER).inner_text())

    for interrupt in (page.reload, lambda: page.evaluate(HIDE), page.go_back):
        seat = expect_cover()
        page.evaluate("hands.clear()")
        play_a_turn(page)
        assert set(page.evaluate("[...hands]")) - {"stock"} == hands()[seat]
        interrupt()
        if interrupt == page.go_back:
            expect(me.text("start.tagline")).to_be_visible()
            page.go_forward()
        assert expect_cover() == seat
        play_a_turn(page)
        before, mover = hands(), seat
        while next_offer(page) != "cover":
            before = hands()
            play_a_turn(page)

    expect(page.locator(".handover p")).to_contain_text("plays the")
    assert screen_faults(page) == []
    me.button("practice.undo").click()
    me.button("assist.undo_for", name=("Aino", "Eero")[mover]).click()
    expect(page.locator(COVER)).to_contain_text(("Aino", "Eero")[mover])
    assert hands()[mover] == before[mover]


def test_a_second_tap_a_pause_and_a_lost_connection_show_no_hand(browsers, server):
    browsers.tolerate(LOST_LINK)
    phone = Person(server).onlooker()
    plan = {"game": "rassi", "rules": {"players": 2, "swaps": False}, "pace": "instant"}
    names = {0: "Aino", 1: "Eero"}
    phone.table = phone.call("one_device", **plan, level="easy", names=names, allows_help=False)[
        "table"
    ]
    me = seated(browsers, phone, reduced_motion="reduce")
    page, hand = me.page, me.page.locator(".hand button")
    play_a_turn(page)
    page.evaluate("""new MutationObserver((_, self) => {
        const cover = document.querySelector(".handover button");
        if (cover) cover.click(), self.disconnect();
    }).observe(document, {childList: true, subtree: true})""")
    while next_offer(page) != "cover" and page.locator(".handover").count() == 0:
        play_a_turn(page)
    expect(page.locator(COVER)).to_be_visible()

    play_a_turn(page)
    me.from_menu("menu.pause")
    expect(me.text("pause.title")).to_be_visible()
    expect(hand).to_have_count(0)
    me.button("pause.resume").click()

    assert play_a_turn(page) == "cover"
    page.context.set_offline(True)
    expect(me.text("link.lost")).to_be_visible()
    while (state := phone.state())["view"]["round"] == 1:
        phone.move(state["ply"], state["view"]["legal_moves"][0])
    page.context.set_offline(False)
    expect(me.player.summary).to_be_visible()
    assert hand.count() == 0
