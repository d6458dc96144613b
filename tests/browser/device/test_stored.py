"""What browsers have stored, in each format version. The samples are frozen: never edit one.

browser1.json is the first release's local storage. Its user went on in the app, which left
device1.json (local storage and IndexedDB, as Playwright saves them) and export1.json. They went
on again in the next release, which left device2.json and export2.pakka, and in the one after,
which left device3.json and export3.pakka.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.daily.regulars import DAY, keep_date
from tests.browser.device.backups import items_of
from tests.browser.device.owners import Owner, page_with
from tests.browser.study.test_studying import follow
from tests.browser.visitors import Visitor
from tests.promises.frozen import cut_to
from tests.servers import Person

SAMPLES = Path(__file__).parents[2] / "promises"


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


def expect_pad(page, home, game, scores, rounds):
    page.goto(f"{home}#/pad/{game}")
    expect(page.locator(".pad-sides b")).to_have_text(scores)
    expect(page.locator(".pad-line")).to_have_count(rounds)
    expect(page.locator(".pad-fault")).to_have_count(0)


def opened(browsers, host, source) -> Owner:
    """A phone that has a sample's storage, or has imported a sample's file twice."""
    stored = sample(source) if source.startswith("device") else {"localStorage": []}
    page = page_with(browsers, host.origin, stored, keeps_app=True)
    keep_date(page)
    me = Owner(browsers, host.url, page).ready()
    if source.startswith("export"):
        me.bring(SAMPLES / source)
        (again,) = me.bring(SAMPLES / source)
        assert again.endswith("were here already.")
    return me


def logs(matches):
    return {match["id"]: [entry for _, entry in match["log"]] for match in matches}


def test_the_first_releases_pads_lessons_and_choices_open_whole(browsers, server):
    person = Person(server).create().start()  # the sample's token is another server's
    stored = sample("browser1.json") | {"pakka.token": json.dumps(person.token)}
    items = [{"name": name, "value": value} for name, value in stored.items()]
    page = page_with(browsers, server.url, {"localStorage": items})
    me = Visitor(browsers.visit(page, server.url), "fi")
    expect(page.locator(".unfinished a")).to_have_count(1)
    me.button("start.options", me.offer("rassi")).tap()
    expect(me.field("option.limit")).to_have_value("25")
    expect(page.get_by_role("radio", name=me.words("level.easy"))).to_be_checked()
    expect_pad(page, server.url, "ristiklappi", ["1", "0"], 5)
    expect_pad(page, server.url, "rassi", ["2", "20", "9", "0"], 3)
    page.goto(f"{server.url}#/learn/rassi")
    expect(page.locator(".lesson-passed")).to_have_count(1)


@pytest.mark.parametrize("source", ["device1.json", "export1.json"])
def test_a_device_and_its_export_open_whole(browsers, host, source):
    me, frozen = opened(browsers, host, source), sample("export1.json")
    items = items_of(me.export()["buffer"])
    remembered, pads = frozen["remembered"], frozen["remembered"].pop("pads")
    if source == "device1.json":  # where nobody has chosen them, they are no longer written out
        remembered["switches"] = dict.fromkeys(remembered["switches"])
    assert cut_to(items["settings"][0], remembered) == remembered
    assert logs(items["match"]) == logs(frozen["tables"])
    assert len(items["pad"]) == len(pads)
    for old in pads:
        (pad,) = (each for each in items["pad"] if each["rounds"] == old["rounds"])
        assert pad["onPad"] == (old.pop("ended", None) is None)
        old.pop("dealerChosen", None)
        assert cut_to(pad, old) == old

    me.unfinished.tap()
    player = me.in_turn()
    assert (player.ply, player.hand) == (16, ["6H", "7S", "8D", "8H", "10H"])
    player.play_turn()
    me.go_home()
    follow(me, "history.title")
    follow(me, "review.title")
    expect(me.page.locator(".review-totals")).to_be_visible()
    expect_pad(me.page, host.url, "rassi", ["3", "0", "0"], 1)
    follow(me, "pad.past")
    expect(me.page.get_by_role("row").nth(1)).to_contain_text("=1+1")


@pytest.mark.parametrize("source", ["device2.json", "export2.pakka"])
def test_a_device_and_its_backup_of_version_2_open_whole(browsers, host, source):
    me, frozen = opened(browsers, host, source), items_of((SAMPLES / "export2.pakka").read_bytes())
    items = items_of(me.export()["buffer"])
    for kind in ("settings", "pad"):
        assert cut_to(items[kind], frozen[kind]) == frozen[kind]
    assert logs(items["match"]) == logs(frozen["match"])

    me.unfinished.tap()
    player = me.in_turn()
    assert (player.ply, player.hand) == (21, ["3C", "7S", "8D", "8H", "10H"])
    expect_pad(me.page, host.url, "rassi", ["7", "0", "0"], 1)
    expect(me.text("pad.went_home")).to_be_visible()
    tally = me.tally("rassi")
    assert (tally["=1+1"], tally["Äiti"], tally["Eikka"]) == ([2, 2], [3, 0], [2, 0])


@pytest.mark.parametrize("source", ["device3.json", "export3.pakka"])
def test_a_device_and_its_backup_of_version_3_open_whole(browsers, host, source):
    me, frozen = opened(browsers, host, source), items_of((SAMPLES / "export3.pakka").read_bytes())
    items = items_of(me.export()["buffer"])
    for kind in ("settings", "pad", "day", "puzzle"):
        assert cut_to(items[kind], frozen[kind]) == frozen[kind]
    assert logs(items["match"]) == logs(frozen["match"])

    me.page.goto(f"{host.url}#/daily/2027-01-01/ristiklappi")
    player = me.in_turn()
    assert (player.ply, player.hand) == (9, ["5S", "JD", "JS", "KD", "AS"])
    me.page.goto(f"{host.url}#/daily/{DAY}")
    expect(me.page.locator(".day-result td")).to_have_text(["1–2", "29", "–", "29", "2–1", "14"])
    me.page.get_by_role("link", name=me.words("daily.puzzles", count=6)).tap()
    expect(me.text("puzzle.task")).to_be_visible()
