"""Whole matches, with each person in a browser of their own."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pakka
from tests.browser.browsers import DESKTOP, LANDSCAPE, LOST_LINK, PHONE, WINDOW
from tests.browser.table.player import play_together
from tests.browser.visitors import visit
from tests.servers import Person, Server


def download_record(visitor):
    with visitor.page.expect_download() as download:
        visitor.button("result.download").click()
    return pakka.load(Path(download.value.path()).read_text(encoding="utf-8"))


def test_c4_four_play_ristiklappi_through_a_crash_and_go_on_to_a_rematch(browsers, tmp_path):
    browsers.tolerate(LOST_LINK)
    with Server(tmp_path / "pakka.db") as server:
        host = visit(browsers, server.url, DESKTOP)
        invite = host.open_table("ristiklappi", "Aino")
        guests = [("Eino", PHONE, "fi"), ("Oiva", LANDSCAPE, "en"), ("Tyyne", WINDOW, "fi")]
        everyone = [host, *(visit(browsers, invite, *how).sit(name) for name, *how in guests)]
        host.set_rules(target=1, queens=False)  # with queens, many rounds have no winner
        host.button("start.deal").click()
        players = [visitor.player for visitor in everyone]
        for visitor in everyone:
            visitor.page.evaluate("window.neverReloaded = true")

        while len(host.person(server).state()["view"]["trick"]["cards"]) < 2:
            players[host.person(server).state()["view"]["turn"]].play_turn()
        server.kill()
        for visitor in everyone:
            expect(visitor.text("link.lost")).to_be_visible()
        server.start()
        play_together(*players)

        assert all(visitor.page.evaluate("window.neverReloaded") for visitor in everyone)
        names = ["Aino", *(name for name, *_ in guests)]
        for visitor in everyone:  # winners and losers, in both languages
            visitor.player.expect_result(visitor.person(server), names, visitor.language)
        assert list(download_record(host).winners) == host.person(server).state()["view"]["winners"]

        eino = everyone[1]
        eino.page.reload()  # T7
        eino.button("result.rematch").click()
        expect(eino.page).not_to_have_url(invite)
        host.button("result.join_rematch").click()
        expect(host.page).to_have_url(eino.page.url)
        host.from_menu("people.title")
        expect(host.dialog.get_by_text("1 win")).to_have_count(2)


@pytest.mark.extended
def test_s5_three_people_and_six_bots_play_rassi(browsers, server):
    host = visit(browsers, server.url, WINDOW)
    invite = host.open_table("rassi", "Aino")
    everyone = [host, *(visit(browsers, invite, WINDOW).sit(name) for name in ("Eino", "Oiva"))]
    host.set_rules(players=9, limit=10)
    host.button("start.deal").click()
    play_together(*(visitor.player for visitor in everyone), until="summary")
    guests = [visitor.person(server) for visitor in everyone[1:]]
    for visitor in everyone[1:]:  # they go on by HTTP, as three pages would take a minute
        visitor.page.close()
    with ThreadPoolExecutor() as threads:
        ends = threads.map(Person.play_out, guests)
        host.player.play_to_the_end()
        assert [end["status"] for end in ends] == ["over", "over"]
    bots = ["Hirvi", "Pöllö", "Kurki", "Saukko", "Jänis", "Norppa"]
    host.player.expect_result(host.person(server), ["Aino", "Eino", "Oiva", *bots])
    match = download_record(host)
    assert len(match.winners) == 1
    assert sum(score >= 10 for score in match.scores) == 8
