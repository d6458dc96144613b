"""People's own settings: dark mode, forced colours, translation, text size and the keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE
from tests.browser.learning.test_pad import US, Pad
from tests.browser.table.sitting import arrive, full_table, play_for, reach
from tests.browser.visitors import Visitor, seated, two_at_cards
from tests.positions import rassi, ristiklappi
from tests.servers import Person

LAPTOP = {"viewport": {"width": 1366, "height": 650}}
MONITOR = {"viewport": {"width": 1920, "height": 950}}

# As a browser's translator does, it swaps each text that it may touch for elements of its own.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(each => each.parentElement.translate)) {
        const font = document.createElement("font");
        font.append(text.data);
        text.replaceWith(font);
    }
}"""
GREEN_RANGE = """async bytes => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const {data} = canvas.getImageData(0, 0, picture.width, picture.height);
    const greens = data.filter((_, index) => index % 4 === 1).sort();
    return [greens.at(0), greens.at(-1)];
}"""
SMALL_TEXT = """[...document.querySelectorAll("body *:not(svg *, .unseen, .unseen *)")]
    .filter(each => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 12)
    .filter(each => [...each.childNodes].some(node => node.data?.trim()))
    .map(each => each.outerHTML.slice(0, 100))"""


def sit(browsers, server, match, screen=PHONE, **options):
    return arrive(browsers, Person(server).play_on(match.dumps()), screen, **options)


def brightness(target):
    """Of its darkest and its lightest pixel."""
    return target.page.evaluate(GREEN_RANGE, list(target.screenshot()))


def test_forced_dark_mode_leaves_spades_black_on_white(browsers, server):
    player = sit(browsers, server, ristiklappi("AS"), DESKTOP, reduced_motion="reduce")
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    darkest, lightest = brightness(player.card("AS").locator("svg > path").first)
    assert darkest < 60
    assert lightest > 220


def test_forced_colours_still_show_the_turn_and_the_teams(browsers, server):
    player = sit(browsers, server, ristiklappi(), DESKTOP, forced_colors="active")
    background = "each => getComputedStyle(each).backgroundColor"
    plates = [player.seat(seat).locator(".plate").evaluate(background) for seat in (0, 1)]
    assert plates[0] != plates[1]
    assert player.seat(1).locator(".team-mark").evaluate(background) != plates[1]


def test_a_translated_pad_still_counts(browsers, server):
    pad = Pad(browsers, server, "ristiklappi")
    pad.save("Begin")
    pad.note(US, *"70")
    pad.page.locator(".pad-sides button").first.tap()
    pad.tap("6")
    pad.page.evaluate(TRANSLATE)
    pad.tap("5")
    expect(pad.dialog.locator("output")).to_have_text("65")
    pad.save()
    expect(pad.scores).to_have_text(["2", "0"])
    expect(pad.news).to_have_text("Round 3: Mummo deals.")


def test_a_translated_table_still_tells_the_score_and_the_turn(browsers, server):
    match = reach("ristiklappi", lambda view: len(view.tricks) == 9)
    translated = sit(browsers, server, match)
    translated.page.evaluate(TRANSLATE)
    for _ in range(2):
        translated.play_turn()
    translated.wait()
    texts = [translated.stage.locator(".surface").inner_text()]
    translated.page.reload()
    translated.wait()
    assert texts == [translated.stage.locator(".surface").inner_text()]


def test_the_browsers_own_keys_are_left_alone(browsers, server):
    player = sit(browsers, server, ristiklappi(), DESKTOP)
    player.page.evaluate("addEventListener('keydown', e => window.taken = e.defaultPrevented)")
    card = player.button(player.hand[1])
    for key, taken in [("Alt+End", False), ("Control+ArrowLeft", False), ("ArrowLeft", True)]:
        card.press(key)
        assert player.page.evaluate("taken") == taken


def test_t5_larger_text_on_a_monitor_enlarges_the_words_and_keeps_the_cards(browsers, server):
    player = sit(browsers, server, ristiklappi(), MONITOR, reduced_motion="reduce")

    def sizes():
        words = player.prompt.evaluate("text => parseFloat(getComputedStyle(text).fontSize)")
        return words, player.card(player.hand[0]).bounding_box()["width"]

    words, card = sizes()
    player.page.evaluate("document.documentElement.style.fontSize = '24px'")
    player.resize(MONITOR)
    assert sizes()[0] == pytest.approx(1.5 * words, abs=0.1)
    assert sizes()[1] > 0.9 * card


@pytest.mark.parametrize(
    "match", [ristiklappi(), rassi(players=9, moves=None)], ids=["ristiklappi", "rassi"]
)
def test_no_text_at_a_table_is_under_12_px(browsers, server, match):
    player = sit(browsers, server, match, language="fi")
    for screen in (LAPTOP, LANDSCAPE, SMALL_PHONE):
        player.resize(screen)
        assert player.page.evaluate(SMALL_TEXT) == []


def test_a_notice_leaves_the_summary_in_sight_and_chat_shows_over_the_result(browsers, server):
    people = full_table(server, ["Aino", "Eino"], rules={"players": 2, "limit": 200})
    play_for(people, until=lambda view: len(view["tricks"]) == 5)
    me = seated(browsers, people[0], screen=SMALL_PHONE, reduced_motion="reduce")
    play_for(people, until=lambda view: view["round"] == 2)
    people[0].onlooker().does("claim", seat=0)
    expect(me.text("claim.for_own")).to_be_visible()
    expect(me.player.summary).to_be_visible()
    assert me.player.covered(".table-sheet", by=".notice") == []

    people[0].does("end")
    people[1].does("say", text="Kiitos pelistä")
    expect(me.page.locator(".banner")).to_contain_text("Kiitos pelistä")
    expect(me.page.locator(".banner")).to_be_visible()


def test_t5_the_focus_is_at_the_hand_on_arrival_and_after_a_pause(browsers, server):
    people = full_table(server, ["Aino", "Eino", "Oiva", "Tyyne"], "ristiklappi")
    mover = people[people[0].state()["view"]["turn"]]
    me = Visitor(arrive(browsers, mover, DESKTOP).page)
    expect(me.page.locator(".hand")).to_be_focused()
    mover.does("pause", paused=True)
    expect(me.page.locator(".paused .panel")).to_be_focused()
    me.page.keyboard.press("Tab")
    me.page.keyboard.press("Enter")
    expect(me.page.locator(".hand button").first).to_be_focused()


def test_the_finnish_rows_mark_the_dealer_in_finnish(browsers, server):
    player = sit(browsers, server, rassi(players=9), language="fi")
    expect(player.stage.locator(".chip.dealer")).to_have_text("J")


def test_sound_is_resumed_when_the_screen_is_unlocked(browsers, server):
    me = seated(browsers, two_at_cards(server)[0])
    me.page.evaluate(
        """() => {
            window.AudioContext = class extends AudioContext {
                constructor() { super(); window.audio = this; }
            };
        }"""
    )
    me.button("room.menu").tap()
    me.page.evaluate("audio.suspend()")
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.page.wait_for_function("() => audio.state === 'running'")
