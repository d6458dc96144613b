"""The table's page offers only what will work, and its chat keeps what is typed and read."""

import re

from playwright.sync_api import expect

from tests.browser.visitors import seated, two_at_cards
from tests.servers import Person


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


def test_remove_is_offered_neither_on_the_host_nor_once_there_is_a_rematch(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2})
    aino.invite("Eino")
    me = seated(browsers, aino.start())
    me.from_menu("people.title")
    expect(me.button("remove.title", name="Eino")).to_be_visible()
    expect(me.button("remove.title", name="Aino")).to_have_count(0)
    aino.does("end")
    aino.does("rematch")
    expect(me.button("remove.title", name="Eino")).to_have_count(0)


def test_a_half_written_line_outlasts_closing_the_chat_and_a_reload(browsers, server):
    mover, writer = two_at_cards(server)
    me = seated(browsers, writer)
    me.button("chat.title").click()
    me.field("chat.message").fill("Hyvä si")
    mover.move(0, "keep")
    me.close_dialog()
    me.page.reload()
    me.button("chat.title").click()
    expect(me.field("chat.message")).to_have_value("Hyvä si")


def test_new_lines_do_not_move_the_chat_under_someone_who_has_scrolled_back(browsers, server):
    talker, reader = two_at_cards(server)
    for number in range(28):
        talker.does("say", text=f"Line {number}.")
    me = seated(browsers, reader)
    me.button("chat.title").click()
    expect(me.dialog.get_by_text("Line 27.")).to_be_in_viewport()
    line = me.dialog.get_by_text("Line 1.")
    line.scroll_into_view_if_needed()
    place = line.bounding_box()
    third = talker.onlooker()
    third.does("watch", name="Oiva")
    for number in range(5):
        third.does("say", text=f"More {number}")
    expect(me.dialog.get_by_text("More 4")).to_be_attached()
    assert line.bounding_box() == place
