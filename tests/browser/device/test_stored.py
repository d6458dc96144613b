"""What browsers have stored, in each format version. The samples are frozen: never edit one.

browser1.json is the first release's local storage. Its user went on in the app, which left
device1.json (local storage and IndexedDB, as Playwright saves them) and export1.json.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device.owners import Owner
from tests.browser.study.test_studying import follow
from tests.browser.visitors import Visitor
from tests.promises.frozen import cut_to
from tests.servers import Person

SAMPLES = Path(__file__).parents[2] / "promises"


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


def page_with(browsers, origin, stored, **options):
    state = {"origins": [{"origin": origin.rstrip("/"), **stored}]}
    return browsers.blank(storage_state=state, reduced_motion="reduce", **options)


def expect_pad(page, home, game, scores, rounds):
    page.goto(f"{home}#/pad/{game}")
    expect(page.locator(".pad-sides b")).to_have_text(scores)
    expect(page.locator(".pad-line")).to_have_count(rounds)
    expect(page.locator(".pad-fault")).to_have_count(0)


def export(me):
    me.go_home()
    me.button("offline.ready").tap()
    with me.page.expect_download() as download:
        me.button("offline.export").tap()
    return json.loads(download.value.path().read_text("utf-8"))


def bring(me, file):
    with me.page.expect_file_chooser() as chooser:
        me.text("offline.import").tap()
    chooser.value.set_files(file)


def test_the_first_releases_pads_lessons_and_choices_open_whole(browsers, server):
    person = Person(server).create().start()  # the sample's token is another server's
    stored = sample("browser1.json") | {"pakka.token": json.dumps(person.token)}
    items = [{"name": name, "value": value} for name, value in stored.items()]
    page = page_with(browsers, server.url, {"localStorage": items})
    me = Visitor(browsers.visit(page, server.url), "fi")
    expect(page.locator(".resume")).to_have_count(1)
    me.button("start.options", me.offer("rassi")).tap()
    expect(me.field("option.limit")).to_have_value("25")
    expect(page.get_by_role("radio", name=me.words("level.easy"))).to_be_checked()
    expect_pad(page, server.url, "ristiklappi", ["1", "0"], 5)
    expect_pad(page, server.url, "rassi", ["2", "20", "9", "0"], 3)
    page.goto(f"{server.url}#/learn/rassi")
    expect(page.locator(".lesson-passed")).to_have_count(1)


@pytest.mark.parametrize("source", ["device1.json", "export1.json"])
def test_a_device_and_its_export_open_whole(browsers, host, source):
    stored = sample(source) if source == "device1.json" else {"localStorage": []}
    me = Owner(browsers, host.url, page_with(browsers, host.origin, stored, keeps_app=True)).ready()
    if source == "export1.json":
        me.button("offline.ready").tap()
        bring(me, {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": b"\xff\xd8\xff"})
        expect(me.dialog.get_by_role("alert")).to_contain_text("Nothing was imported")
        for matches, pads in ((2, 3), (0, 0)):
            bring(me, SAMPLES / source)
            expect(me.text("offline.imported", matches=matches, pads=pads)).to_be_visible()
        me.close_dialog()

    frozen = sample("export1.json")
    exported = cut_to(export(me), frozen)
    assert exported["remembered"] == frozen["remembered"]
    entries = [
        {table["id"]: [entry for _, entry in table["log"]] for table in file["tables"]}
        for file in (exported, frozen)
    ]
    assert entries[0] == entries[1]

    me.close_dialog()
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
