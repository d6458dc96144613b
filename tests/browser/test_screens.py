"""Every screen around the table, for axe-core, for fingers and for width."""

from playwright.sync_api import expect

from tests.browser.browsers import DESKTOP, SMALL_PHONE, screen_faults
from tests.browser.visitors import invite_link, visit
from tests.servers import Person


def screens(browsers, server, screen, language):
    """Goes from screen to screen, and yields the name and the page of each."""
    me = visit(browsers, server.url, screen, language, reduced_motion="reduce")
    me.button("start.options").click()
    expect(me.dialog.locator(".estimate svg")).to_be_visible()
    yield "options", me.page
    me.close_dialog()
    me.open_table("ristiklappi", "Aino")
    host = me.person(server)
    host.invite("Eino").does("say", text="Terve!")
    expect(me.row("Eino")).to_be_visible()
    yield "lobby", me.page

    guest = visit(browsers, invite_link(host), screen, language, reduced_motion="reduce")
    expect(guest.button("lobby.sit")).to_be_visible()
    yield "invitation", guest.page
    host.start()
    guest.button("people.title").click()
    yield "players", guest.page
    guest.button("people.its_me", guest.row("Aino")).click()
    expect(me.button("claim.approve")).to_be_visible()
    host.does("pause", paused=True)
    expect(me.button("pause.resume")).to_be_visible()
    yield "pause and notice", me.page

    for key in ("room.rules", "chat.title", "room.menu"):
        me.button(key).click()
        yield key, me.page
        me.close_dialog()
    for key in ("menu.timing", "invite.title", "device.title", "end.title"):
        me.from_menu(key)
        yield key, me.page
        me.close_dialog()

    me.page.goto(server.url)
    expect(me.text("start.unfinished")).to_be_visible()
    yield "start", me.page
    me.button("start.friends").click()
    yield "name", me.page


def test_t1_t5_every_screen_passes_axe_and_fits_320_px_even_with_doubled_text(browsers, server):
    faults = []
    for name, page in screens(browsers, server, SMALL_PHONE, "fi"):
        faults += [f"{name}: {fault}" for fault in screen_faults(page)]
    assert not faults, "\n".join(faults)


def test_t5_a_dialog_gives_the_focus_back(browsers, server):
    me = visit(browsers, invite_link(Person(server).create()), DESKTOP)
    me.button("room.rules").press("Enter")
    expect(me.button("ui.close")).to_be_focused()
    me.page.keyboard.press("Escape")
    expect(me.button("room.rules")).to_be_focused()
