"""Each screen of the lessons, the rules, the pad and history: in Finnish, on the smallest phone."""

from playwright.sync_api import expect

from tests.browser.browsers import REFUSALS, SMALL_PHONE, screen_faults
from tests.browser.learning.test_lessons import HURRY
from tests.browser.visitors import Visitor
from tests.servers import Person


def lessons(me, url):
    me.page.goto(f"{url}#/rules/rassi")
    yield ".picture"
    me.page.goto(f"{url}#/learn/ristiklappi")
    yield ".lessons"
    me.page.goto(f"{url}#/learn/ristiklappi/losses")
    yield ".lesson-term"
    me.button("learn.try").click()
    me.player.play("KD")
    yield ".table-sheet .verdict"
    me.button("learn.next").click()
    yield "dialog"
    me.page.goto(f"{url}#/learn/ristiklappi/stock")
    me.button("learn.try").click()
    me.player.play("JC")
    yield ".advice .verdict"


def pads(me, url):
    me.page.goto(f"{url}#/pad")
    yield ".wide-link"
    me.page.goto(f"{url}#/pad/ristiklappi")
    yield ".pad-names input"
    me.button("pad.begin").click()
    me.page.locator(".pad-sides button").first.click()
    me.page.keyboard.type("119")
    me.button("ui.save").click()
    yield ".pad-preview > strong"

    me.page.goto(f"{url}#/pad/rassi")
    me.choose("rules.preset", me.words("preset.short"))
    me.button("pad.begin").click()
    for _ in range(2):
        me.page.locator(".pad-sides button").first.click()
        me.button("card.rank.K").click()
        me.button("ui.save").click()
        expect(me.dialog).to_be_hidden()
    me.button("pad.correct", round=1).click()
    me.choose("pad.rassi.multiplier", "×2")
    yield ".pad-preview > strong"
    me.button("ui.save").click()
    yield ".pad-fault"


def with_lappis(route):
    """Real ones are too rare to wait for."""
    page = route.fetch().json()
    page["matches"][0]["career"] |= {
        "given": ["lappi", "piss_lappi", "lappi"],
        "got": ["piss_lappi"],
    }
    route.fulfill(json=page)


def history(me, server):
    me.page.route("**/api/ui/history", with_lappis)
    aino = Person(server).create(rules={"target": 1}).start()
    aino.play_out()
    me.page.goto(f"{server.url}#/history/{aino.token}")
    me.button("device.own").click()
    lappis = me.page.get_by_role("region", name=me.words("history.shames"))
    expect(lappis.get_by_role("cell")).to_have_text(["2", "0", "1", "1"])
    yield ".figures"
    me.button("history.carry").click()
    yield ".qr"


def test_t1_t5_every_screen_passes_axe_and_fits_320_px_even_with_doubled_text(browsers, server):
    page = browsers.blank(SMALL_PHONE, "fi", reduced_motion="reduce")
    page.add_init_script(HURRY)
    me, faults = Visitor(browsers.visit(page, server.url), "fi"), []
    for tour in (lessons(me, server.url), pads(me, server.url), history(me, server)):
        for sign in tour:
            expect(page.locator(sign).first).to_be_visible()
            faults += [f"{sign}: {fault}" for fault in screen_faults(page)]
    assert not faults, "\n".join(faults)


def test_a_refused_name_is_explained_in_finnish_and_english_would_be_caught(browsers, server):
    browsers.tolerate(REFUSALS)
    me = Visitor(browsers.open(server.url, language="fi"), "fi")
    me.button("start.friends").click()
    me.field("name.label").fill("\N{ZERO WIDTH SPACE}")
    me.button("start.open_table").click()
    expect(me.text("link.bad_input")).to_be_visible()
    assert browsers.faults() == []

    me.page.evaluate("document.querySelector('dialog button').ariaLabel = 'Close'")
    assert browsers.faults() == ["'close' is not Finnish: Close"]
    browsers.finnish_pages.clear()
