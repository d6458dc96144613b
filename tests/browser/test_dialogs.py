"""Dialogs lose nothing that has been entered, and press nothing by accident."""

from playwright.sync_api import expect

from tests.browser.browsers import DESKTOP
from tests.browser.learning.test_pad import NAMES, US, Pad
from tests.browser.visitors import invite_link, seated, visit
from tests.servers import Person, eventually


def test_neither_a_drag_out_of_a_field_nor_a_tap_outside_loses_the_names(browsers, server):
    pad = Pad(browsers, server, "ristiklappi", screen=DESKTOP)
    field, mouse = pad.page.get_by_role("textbox").first, pad.page.mouse
    field.hover()
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    mouse.click(5, 700)
    expect(field).to_have_value(NAMES[0])


def test_a_drag_out_of_an_untouched_dialog_leaves_it_open_and_a_tap_closes_it(browsers, server):
    me = visit(browsers, server.url, DESKTOP)
    me.button("start.friends").click()
    me.field("name.label").hover()
    me.page.mouse.down()
    me.page.mouse.move(5, 5)
    me.page.mouse.up()
    me.field("name.label").fill("Ai")
    me.page.mouse.click(5, 700)
    expect(me.dialog).to_have_count(0)
    me.button("start.friends").click()
    expect(me.field("name.label")).to_have_value("Ai")


def test_saving_the_rules_keeps_what_another_device_changed_meanwhile(browsers, server):
    aino = Person(server).create()
    me = seated(browsers, aino)
    me.button("lobby.change").click()
    me.fill_options(target=3)
    aino.does("set_timing", pace="slow", clock=60)
    expect(me.dialog.get_by_role("radio", name="60 s")).to_be_checked()
    me.button("ui.save").click()
    eventually(lambda: aino.info()["rules"]["target"] == 3)
    assert (aino.info()["pace"], aino.info()["clock"]) == ("slow", 60)


def test_a_name_being_typed_outlasts_changes_in_the_lobby(browsers, server):
    host = Person(server).create()
    me = visit(browsers, invite_link(host))
    me.field("name.label").fill("Oi")
    host.invite("Eino")
    expect(me.row("Eino")).to_be_visible()
    expect(me.field("name.label")).to_have_value("Oi")
    expect(me.field("name.label")).to_be_focused()


def test_t2_a_double_tap_on_save_presses_nothing_under_it(browsers, server):
    pad = Pad(browsers, server, "ristiklappi")
    pad.save("Begin")
    pad.note(US, *"70")
    pad.page.locator(".pad-sides button").first.tap()
    pad.tap("6", "5")
    box = pad.dialog.get_by_role("button", name="Save").bounding_box()
    pad.page.evaluate("window.clicks = 0; document.body.onclick = () => clicks++; 0")
    pad.page.mouse.move(box["x"] + 9, box["y"] + 9)
    for count in (1, 2):
        pad.page.mouse.down(click_count=count)
        pad.page.mouse.up(click_count=count)
        expect(pad.dialog).to_have_count(0)
    assert pad.page.evaluate("clicks") == 1


def test_back_does_not_reopen_the_pads_first_dialog(browsers, server):
    me = visit(browsers, server.url)
    me.page.get_by_role("link", name=me.words("pad.title")).click()
    me.page.get_by_role("link", name="Rassi").click()
    me.close_dialog()
    expect(me.page).to_have_url(f"{server.url}#/pad")
    me.page.go_back()
    expect(me.text("start.tagline")).to_be_visible()
