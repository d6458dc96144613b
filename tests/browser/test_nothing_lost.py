"""Nothing that was typed is lost, and nothing moves under the reader."""

from playwright.sync_api import expect

from tests.browser.browsers import DESKTOP
from tests.browser.learning.test_pad import NAMES, US, Pad
from tests.browser.study.test_studying import follow, open_file
from tests.browser.visitors import Visitor, invite_link, seated, two_at_cards, visit
from tests.coach.matches import played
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


def test_a_new_match_on_the_pad_is_dealt_by_the_dealer_just_chosen(browsers, server):
    pad = Pad(browsers, server, "ristiklappi")
    me = Visitor(pad.page)
    pad.save("Begin")
    pad.note(US, *"70")
    me.button("pad.new").tap()
    pad.page.get_by_label("Mummo deals first").check()
    pad.save(me.words("pad.begin"))
    expect(pad.news).to_have_text("Round 1: Mummo deals.")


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


def test_a_round_from_another_tab_is_kept_when_this_one_saves(browsers, server):
    pad = Pad(browsers, server, "ristiklappi")
    pad.save("Begin")
    pad.page.locator(".pad-sides button").first.tap()
    pad.tap("6", "5")
    other = Visitor(pad.page.context.new_page())
    other.page.goto(pad.page.url)
    other.page.locator(".pad-sides button").first.tap()
    other.page.keyboard.type("80\n")
    expect(pad.rounds.locator("visible=true").first).to_be_attached()
    expect(other.dialog).to_have_count(0)
    pad.save()
    expect(pad.scores).to_have_text(["2", "0"])


def test_back_returns_to_the_same_place_in_a_review(browsers, server):
    me = visit(browsers, server.url)
    open_file(me, played("ristiklappi", 1, ("random",), target=4).dumps().encode())
    me.button("replay.seat_and_link").click()
    follow(me, "review.title")
    me.text("review.figures").click()
    see = me.page.get_by_role("link", name=me.words("review.see")).last
    see.scroll_into_view_if_needed()
    me.page.wait_for_timeout(100)
    place = see.bounding_box()
    see.click()
    expect(me.page.locator(".replay .stage")).to_be_visible()
    me.page.go_back()
    expect(see).to_be_in_viewport()
    assert see.bounding_box() == place
