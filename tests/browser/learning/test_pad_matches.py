"""One match after another on the score pad: a finished one changes only by its own correction."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import REFUSALS, screen_faults
from tests.browser.device.scorer import (
    NAMES,
    RULES,
    Scorer,
    first_format_pad,
    lost,
    with_first_format_pads,
)
from tests.browser.device.test_failures import limit_storage

WON_BY_MUMMO = {"Mummo": [1, 1], "Äiti": [1, 0], "Eino": [1, 0]}


@pytest.fixture
def me(browsers, server):
    return Scorer(browsers, server.url, browsers.blank(reduced_motion="reduce")).open_pad().begin()


def test_setting_up_the_next_match_leaves_the_finished_one_as_it_was(me):
    me.note("Mummo", "Eino")
    (finished,) = me.stored("pads")
    me.button("pad.settings").tap()
    expect(me.page.get_by_label("Mummo deals first")).to_be_checked()
    me.button("pad.drop", name="Eino").tap()
    me.button("pad.move", name="Äiti").tap()
    me.button("pad.seat", name="Eino").tap()
    me.choose("rules.preset", "Kurkku")
    assert screen_faults(me.page) == []
    me.confirm("pad.begin")
    expect(me.seated).to_have_text(["Mummo", "Äiti", "Eino"])
    expect(me.page.locator("#pad-news")).to_have_text("Round 1: Mummo deals.")
    assert finished | {"onPad": False} in me.stored("pads")
    assert me.tally("rassi") == {"Äiti": [1, 1], "Eino": [1, 0], "Mummo": [1, 0]}


@pytest.mark.extended
def test_anyone_can_go_home_after_going_out_and_between_matches(browsers, server):
    me = Scorer(browsers, server.url, browsers.blank()).open_pad().begin([*NAMES, "Aino", "Väinö"])

    def goes_home(name):
        me.button("pad.leaving").tap()
        me.dialog.get_by_role("button", name=name).tap()

    me.note("Väinö")
    goes_home("Väinö")
    expect(me.page.locator(".pad-sides small")).to_have_text(["went home"])
    me.button("pad.settings").tap()
    me.fill_options(players=4)
    me.button("ui.save").tap()
    expect(me.text("pad.loses_player", name="Väinö", count=5)).to_be_visible()
    me.close_dialog()

    me.note("Äiti", "Eino", "Mummo")
    me.button("pad.leaving").tap()
    expect(me.dialog.get_by_role("button", name="Väinö")).to_be_disabled()
    me.close_dialog()
    goes_home("Aino")
    me.confirm("pad.begin")
    expect(me.seated).to_have_text(NAMES)
    goes_home("Eino")
    me.confirm()
    expect(me.seated).to_have_text(["Äiti", "Mummo"])
    assert me.tally("rassi")["Aino"] == [1, 1]


def test_a_past_match_is_corrected_and_a_name_is_changed_across_the_tally(me):
    me.note("Äiti", "Eino")
    me.button("pad.new").tap()
    me.begin(["Äiti", "Eikka", "Mummo"]).note("Äiti", "Mummo")
    me.open_past(1)
    me.button("pad.correct", round=2).tap()
    me.choose("pad.rassi.ask", "Mummo")
    me.confirm()
    me.rename("Eikka", "Mummo")
    expect(me.text("pad.namesake", name="Eikka", other="Mummo")).to_be_visible()
    me.close_dialog()
    me.rename("Eikka", "Eino")
    expect(me.dialog).to_have_count(0)
    assert me.tally("rassi") == {"Eino": [2, 2], "Äiti": [2, 0], "Mummo": [2, 0]}
    assert screen_faults(me.page) == []


def test_an_unfinished_match_is_continued_and_outlasts_an_erasure_under_the_open_pad(me):
    me.note("Äiti").button("pad.new").tap()
    me.begin(["Aino", "Väinö"]).note("Aino", rank="5").open_past(1)
    me.button("pad.resume").tap()
    expect(me.text("pad.past")).to_be_visible()
    me.erase()
    me.note("Eino").page.reload()
    assert me.tally("rassi") == WON_BY_MUMMO | {"Aino": [1, 0], "Väinö": [1, 0]}


def test_another_tab_cannot_add_to_a_match_that_has_ended_meanwhile(browsers, me):
    me.note("Äiti").enter("Mummo")
    Scorer(browsers, me.home, me.page.context.new_page()).open_pad().note("Eino")
    me.button("ui.save").tap()
    expect(me.dialog).to_contain_text(me.words("error.pad_match_over"))
    assert [pad["rounds"] for pad in me.stored("pads")] == [lost(0, 1)]


def test_closing_the_dialog_cancels_a_save_that_is_still_being_counted(me):
    me.enter("Eino")
    expect(me.dialog.locator(".pad-line")).to_be_visible()
    held = []
    me.page.route("**/api/ui/pad_sheet", lambda route: held.append(route), times=1)
    with me.page.expect_request("**/api/ui/pad_sheet"):
        me.button("ui.save").tap()
    me.close_dialog()
    with me.page.expect_event("requestfinished"):
        held[0].continue_()
    me.note("Äiti")
    assert [pad["rounds"] for pad in me.stored("pads")] == [lost(0)]


def test_a_pad_of_the_last_release_that_cannot_be_counted_opens_to_be_mended(browsers, server):
    browsers.tolerate(REFUSALS)
    broken = first_format_pad(lost(0), rules=RULES | {"players": 2}, left={"2": 1}, ended=2)
    me = with_first_format_pads(
        browsers, server.url, past=[first_format_pad(lost(0, 1), ended=1), broken]
    )
    assert me.tally("rassi") == WON_BY_MUMMO
    expect(me.text("pad.left_out", count=1)).to_be_visible()
    me.open_past(2)
    me.button("pad.mend").tap()
    me.fill_options(players=3)
    me.confirm()
    expect(me.page.locator("#pad-news")).to_have_text("Eino wins the match")
    assert me.page.evaluate("localStorage.getItem('pakka.past_pads')") is None


def test_a_tally_of_a_thousand_matches_is_counted_in_a_few_requests_and_then_in_none(
    browsers, server
):
    past = [first_format_pad(lost(0, 1), ended=number) for number in range(1000)]
    me = with_first_format_pads(browsers, server.url, past=past)
    for _ in range(2):
        assert me.tally("rassi")["Mummo"] == [1000, 1000]
        assert sum("/api/ui/pad" in url for url in browsers.requests) == 5
        me.page.reload()


def test_with_storage_full_a_new_match_loses_nothing_and_the_warning_stays(
    browsers, server, tmp_path
):
    def phone():
        return browsers.with_profile(tmp_path / "profile", reduced_motion="reduce")

    page = phone()
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    Scorer(browsers, server.url, page).open_pad().begin().note("Äiti")
    page.context.close()  # a running browser remembers for a while that there was room
    page = phone()
    limit_storage(page, server.url, quotaSize=1)
    me = Scorer(browsers, f"{server.url}#/pad", page)
    me.open_pad().note("Eino")
    me.button("pad.new").tap()
    me.confirm("pad.begin")
    expect(me.scores).to_have_text(["0"] * 3)
    expect(me.text("pad.unsaved")).to_be_visible()
    assert [pad["rounds"] for pad in me.stored("pads")] == [lost(0)]

    limit_storage(page, server.url)
    # A count that comes late saves the pad too, and then the button has gone.
    me.button("ui.retry").evaluate_all("buttons => buttons.forEach(each => each.click())")
    expect(me.text("pad.unsaved")).to_have_count(0)
    assert sorted((pad["rounds"] for pad in me.stored("pads")), key=len) == [[], lost(0, 1)]


def test_the_pad_keeps_the_screen_awake_and_the_dots_of_its_capitals(browsers, server):
    page = browsers.blank()
    page.add_init_script("navigator.wakeLock.request = async () => void (window.awake = true)")
    Scorer(browsers, server.url, page).open_pad().begin().note("Äiti")
    assert page.evaluate("window.awake")
    for name in page.locator("bdi").all():
        expect(name).to_have_css("overflow-y", "visible")
