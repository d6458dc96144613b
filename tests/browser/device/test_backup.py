"""Everything that a phone keeps goes into one file, and comes back from it."""

import json
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import LAN_HOSTS, screen_faults
from tests.browser.device.backups import backup_of, items_of, with_flipped_bit
from tests.browser.device.owners import as_file, page_with
from tests.browser.device.scorer import Scorer, first_format_pad, lost, with_first_format_pads
from tests.browser.device.test_stored import SAMPLES, sample
from tests.browser.study.test_studying import expect_at, follow
from tests.coach.matches import played

PAST = [first_format_pad(lost(0, 1), ended=10**12 + number) for number in range(2)]
TWO_PADS = "2 matches were added to the score pad."


@pytest.fixture
def phone(browsers, server):
    return lambda url=server.url, **options: Scorer(
        browsers, url, browsers.blank(reduced_motion="reduce", **options)
    )


@pytest.mark.extended
def test_on_plain_http_pads_and_matches_move_to_a_new_address(browsers, server, phone):
    cabin, sauna = (phone(server.url.replace("127.0.0.1", host)) for host in LAN_HOSTS)
    cabin.bring(SAMPLES / "export1.json")
    cabin.open_backup()
    expect(cabin.text("backup.not_the_servers")).to_be_visible()
    cabin.close_dialog()
    assert sauna.bring(cabin.export()) == [
        "2 played matches were added.",
        "3 matches were added to the score pad.",
    ]
    assert sauna.tally("rassi") == cabin.tally("rassi") != {}
    sauna.page.goto(sauna.home)
    sauna.unfinished.tap()
    sauna.in_turn().play_turn()


def test_importing_keeps_what_is_chosen_here_and_adopts_the_rest(browsers, server):
    def with_settings(**values):
        items = [
            {"name": f"pakka.{key}", "value": json.dumps(each)} for key, each in values.items()
        ]
        return Scorer(
            browsers, server.url, page_with(browsers, server.url, {"localStorage": items})
        )

    theirs = with_settings(language="fi", name="Eino", sound=False, chat=False, password="secret")
    theirs.language = "fi"
    file = theirs.export()
    assert "secret" not in str(items_of(file["buffer"]))
    me = with_settings(name="Aino", sound=True)
    me.bring(file)
    stored = me.page.evaluate("({...localStorage})")
    chosen = [json.loads(stored[f"pakka.{key}"]) for key in ("language", "name", "sound", "chat")]
    assert chosen == ["fi", "Aino", True, False]


def test_a_damaged_item_is_named_and_the_rest_come_in(browsers, server, phone):
    source = with_first_format_pads(browsers, server.url, past=PAST)
    whole = source.export()["buffer"]
    lost_pad = [
        "This is damaged in the file, and was passed over:",
        "On the score pad · Rassi · 09/09/2001",
    ]
    me = phone()
    one = "One match was added to the score pad."
    assert me.bring(as_file(with_flipped_bit(whole, "pad"))) == [one, *lost_pad]
    cut_short = whole[: whole.rindex(b"PK\x03\x04") + 100]
    assert me.bring(as_file(cut_short))[1:] == lost_pad

    pads = items_of(whole)["pad"]
    zipped_again = {f"folder/pad_{number}": pad for number, pad in enumerate(pads)}
    zipped_again["folder/pad_2"] = pads[0] | {"id": "x", "rounds": lost(0, multiplier=3)}
    report = phone().bring(as_file(backup_of(zipped_again, compression=ZIP_DEFLATED)))
    assert report == [TWO_PADS, lost_pad[0], "On the score pad"]


def test_the_last_releases_file_comes_in_but_for_a_match_with_no_beginning(phone):
    file = sample("export1.json")
    del file["tables"][0]["log"][:-1]
    report = phone().bring(as_file(json.dumps(file).encode("utf-16")))
    assert report[:3] == [
        "One played match was added.",
        "3 matches were added to the score pad.",
        "This is damaged in the file, and was passed over:",
    ]


def test_the_button_for_backups_opens_a_saved_match_and_says_what_else_is_wrong(phone):
    me = phone()
    me.open_backup()
    button = me.button("backup.import", me.dialog)
    for content, key in (
        (b"\xff\xd8\xff", "backup.other_file"),
        (backup_of({"contents": {"version": 99}}), "backup.newer"),
        (backup_of({"holiday": {}}), "backup.other_file"),
        ((SAMPLES / "export1.json").read_bytes()[:-50], "backup.unreadable"),
    ):
        me.choose_file(button, as_file(content))
        expect(me.text(key)).to_be_visible()
    record = json.loads(played("rassi", 1, ("normal",), limit=10).dumps())
    record["meta"] = {"source": "PK/matches.json.gz"}
    me.choose_file(button, as_file(json.dumps(record).encode()))
    expect_at(me.page, 0)


def test_a_backup_is_offered_when_much_is_in_none_and_is_dated_by_the_players_day(browsers, server):
    me = with_first_format_pads(browsers, server.url, past=PAST * 5, timezone_id="Europe/Helsinki")
    me.page.clock.set_fixed_time(datetime(2026, 6, 19, 22, 30, tzinfo=UTC))
    me.button("backup.many_unsaved", count=10).tap()
    assert screen_faults(me.page) == []
    me.close_dialog()
    assert me.export()["name"] == "pakka-2026-06-20.pakka"
    expect(me.text("backup.export_to_keep")).to_be_visible()


def test_the_first_save_of_a_pad_asks_the_browser_to_keep_it(phone):
    me = phone()
    me.page.evaluate("void (navigator.storage.persist = async () => (window.asked = true))")
    me.open_pad()
    assert not me.page.evaluate("window.asked")
    me.begin()
    assert me.page.evaluate("window.asked")


@pytest.mark.extended
def test_a_match_is_deleted_running_or_finished_and_one_that_is_erased_takes_no_move(
    browsers, host
):
    me = Scorer(browsers, host.url).ready()
    me.bring(SAMPLES / "export1.json")
    me.unfinished.tap()
    other_tab = Scorer(browsers, me.page.url, me.page.context.new_page())
    other_tab.in_turn()
    me.from_menu("delete.title")
    me.button("delete.verb", me.dialog).tap()
    expect(me.text("start.unfinished_none")).to_be_visible()
    expect(other_tab.text("delete.gone")).to_be_visible()
    follow(me, "history.title")
    me.button("delete.verb").tap()
    me.confirm("delete.verb")
    expect(me.text("history.empty")).to_be_visible()
    assert me.stored("log") == []

    me.go_home()
    player = me.deal("ristiklappi")
    me.erase()
    player.button(player.choices[0]).press("Enter")
    expect(me.text("delete.gone")).to_be_visible()
    assert me.stored("log") == []
