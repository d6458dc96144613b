"""The score pad on a phone."""

import csv

from playwright.sync_api import expect

from tests.browser.browsers import LOST_LINK, SMALL_PHONE, screen_faults
from tests.browser.visitors import Visitor

NAMES = ("Aino", "Eino", "Mummo", "<b>Väinö</b>")
US, THEM = "Aino and Mummo", "Eino and <b>Väinö</b>"
MOST_TAPS = 6
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


class Pad:
    def __init__(self, browsers, server, game, **options):
        self.page = page = browsers.open(
            f"{server.url}#/pad/{game}", reduced_motion="reduce", **options
        )
        self.dialog, self.news = page.get_by_role("dialog"), page.locator("#pad-news")
        self.rounds, self.scores = page.locator(".pad-line"), page.locator(".pad-sides b")
        for seat, name in enumerate(NAMES):
            page.get_by_role("textbox").nth(seat).fill(name)
        page.evaluate(COUNT_TAPS)

    def tap(self, *labels):
        for label in labels:
            buttons, choices = (
                self.dialog.get_by_role(role, name=label, exact=True)
                for role in ("button", "radio")
            )
            buttons.or_(choices).last.tap()

    def save(self, verb="Save"):
        self.tap(verb)
        expect(self.dialog).to_have_count(0)

    def note(self, side, *labels):
        """A whole round, from the sheet back to the sheet. Gives the taps that it took."""
        self.page.evaluate("taps = 0")
        self.page.locator(".pad-sides button").filter(has_text=side).tap()
        self.tap(*labels)
        self.save()
        return self.page.evaluate("taps")

    def correct(self, round):
        self.page.get_by_role("button", name=f"Correct round {round}").tap()


def test_a_round_of_ristiklappi_takes_six_taps_at_most_and_gets_its_name(browsers, server):
    pad = Pad(browsers, server, "ristiklappi")
    pad.page.get_by_label("Eino deals first").check()
    pad.save("Begin")
    rounds = [
        ((US, *"117", "Both"), ["piss game", "Piss Lappi"]),  # three digits and dirt: the worst
        ((THEM, *"120", THEM), ["Lappi", "piss game"]),
        ((THEM, "All tricks", THEM), ["Kortiton Lappi", "piss game"]),
        ((THEM, "No tricks"), ["win", "Kortiton Lappi"]),
        ((US, *"60"), ["tie", "tie"]),
    ]
    taps = []
    for entry, outcomes in rounds:
        taps.append(pad.note(*entry))
        expect(pad.rounds.first.locator("em")).to_have_text(outcomes)
    assert max(taps) == MOST_TAPS

    pad.page.reload()
    expect(pad.news).to_have_text("Round 6: Mummo deals.")
    expect(pad.scores).to_have_text(["1", "0"])

    pad.correct(5)
    pad.tap("4", US, "Save")
    expect(pad.dialog.get_by_role("status").last).to_contain_text("4 points cannot include one")
    pad.page.keyboard.press("6")
    pad.save()
    expect(pad.rounds.first.locator("b")).to_have_text(["46", "74"])
    expect(pad.scores).to_have_text(["1", "1"])


def test_rassi_puts_players_out_and_a_correction_loses_nothing(browsers, server):
    pad = Pad(browsers, server, "rassi", screen=SMALL_PHONE)
    pad.tap("Short")
    pad.save("Begin")
    assert pad.note("Eino", "five", "×2") == 4
    pad.note("Eino", "nine")
    expect(pad.scores).to_have_text(["0", "19", "0", "0"])

    pad.correct(1)
    pad.tap("×4")
    expect(pad.dialog).to_contain_text("After this, round 2 cannot be counted.")
    pad.save()
    expect(pad.rounds).to_contain_text(["Not counted", "Eino is out"])
    expect(pad.page.locator(".pad-fault")).to_contain_text("no longer in the match")

    pad.correct(2)
    pad.tap("Mummo")
    pad.save()
    expect(pad.scores).to_have_text(["0", "20", "9", "0"])
    pad.note("Mummo", "jack")
    pad.note("Aino", "king", "×2")
    expect(pad.news).to_have_text("<b>Väinö</b> wins the match")
    assert pad.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    pad.correct(4)
    pad.tap("Remove")
    pad.save("Remove")
    expect(pad.news).to_have_text("Round 4: Aino deals.")


def test_a_round_noted_while_the_server_is_away_waits_in_its_dialog(browsers, server):
    browsers.tolerate(LOST_LINK)
    pad = Pad(browsers, server, "rassi")
    pad.save("Begin")
    pad.page.locator(".pad-sides button").first.tap()
    pad.page.context.set_offline(True)
    pad.tap("ace", "Save")
    expect(pad.dialog.get_by_role("alert")).to_contain_text("The server does not answer")
    pad.page.context.set_offline(False)
    pad.save()
    expect(pad.scores).to_have_text(["1", "0", "0", "0"])


def test_enter_saves_a_round_that_was_typed(browsers, server):
    pad = Pad(browsers, server, "ristiklappi")
    pad.save("Begin")
    pad.page.locator(".pad-sides button").filter(has_text=US).tap()
    for key in "65":
        pad.page.keyboard.press(key)
    expect(pad.dialog.locator("output")).to_have_text("65")
    pad.page.keyboard.press("Enter")
    expect(pad.scores).to_have_text(["1", "0"])


def test_a_summer_of_rassi_with_a_player_who_goes_home_a_tally_and_a_spreadsheet(browsers, server):
    pad = Pad(browsers, server, "rassi")
    page = pad.page
    page.get_by_role("textbox").first.fill("=1+1")
    pad.tap("Short")
    pad.save("Begin")
    pad.note("Eino", "five")
    page.get_by_role("button", name="Someone goes home").tap()
    pad.save("Eino")
    pad.note("Mummo", "king", "×2")
    pad.note("Väinö", "queen", "×2")
    expect(pad.scores).to_have_text(["0", "5", "26", "24"])
    expect(pad.news).to_have_text("=1+1 wins the match")

    page.get_by_role("button", name="New match").tap()
    pad.save("Begin")
    pad.note("=1+1", "three")
    expect(pad.scores).to_have_text(["3", "0", "0"])
    page.get_by_role("link", name="Tally and past matches").tap()
    page.reload()
    rows = page.get_by_role("row")
    expect(rows).to_have_count(5)
    expect(rows.nth(1).locator("th, td")).to_have_text(["=1+1", "2", "1"])
    assert screen_faults(page) == []

    with page.expect_download() as download:
        page.get_by_role("button", name="Download as a spreadsheet").tap()
    lines = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines(), delimiter=";")
    columns = ("Name", "Score", "Wins", "Finished", "Went home")
    assert [" ".join(line[column] for column in columns) for line in lines][:5] == [
        "'=1+1 0 1 1 0",
        "Eino 5 0 1 1",
        "Mummo 26 0 1 0",
        "<b>Väinö</b> 24 0 1 0",
        "'=1+1 3 0 0 0",
    ]


def test_a_new_match_on_the_pad_is_dealt_by_the_dealer_just_chosen(browsers, server):
    pad = Pad(browsers, server, "ristiklappi")
    me = Visitor(pad.page)
    pad.save("Begin")
    pad.note(US, *"70")
    me.button("pad.new").tap()
    pad.page.get_by_label("Mummo deals first").check()
    pad.save(me.words("pad.begin"))
    expect(pad.news).to_have_text("Round 1: Mummo deals.")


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
