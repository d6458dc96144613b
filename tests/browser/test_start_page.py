from dataclasses import asdict

import pytest
from playwright.sync_api import expect

import pakka
from pakka.bots import DEFAULT_LEVEL
from pakka.engine.registry import GAMES
from pakka.service.pace import DEFAULT_PACE
from tests.browser.browsers import DESKTOP, REFUSALS
from tests.browser.visitors import invite_link, visit
from tests.servers import Person, Server


@pytest.mark.parametrize("game", GAMES)
def test_b2_one_tap_deals_a_hand_with_the_librarys_defaults(browsers, server, game):
    me = visit(browsers, server.url)
    me.button("start.play", me.offer(game)).dblclick()
    assert len(me.player.hand) == 6
    info = me.person(server).info()
    assert info["rules"] == asdict(pakka.new_match(game).view(0).rules)
    assert info["pace"] == DEFAULT_PACE
    assert {seat["bot"] for seat in info["seats"][1:]} == {DEFAULT_LEVEL}
    assert len(me.person(server).ask("GET", "api/tables")) == 1


def test_the_default_name_follows_a_switch_of_language(browsers, server):
    me = visit(browsers, server.url)
    me.button("start.play", me.offer("rassi")).click()
    name = me.player.seat(0).locator(".name")
    expect(name).to_have_text("Player")
    me.button("room.menu").click()
    me.dialog.get_by_role("radio", name="Suomi").check()
    expect(name).to_have_text("Pelaaja")


def test_b2_options_reach_the_table_show_there_and_are_remembered(browsers, server):
    me = visit(browsers, server.url)
    me.button("start.options", me.offer("ristiklappi")).click()
    me.choose("rules.preset", "Traditional")
    me.choose("start.opponents", "Easy")
    me.choose("start.partner", "Random")
    me.button("start.deal").click()
    assert len(me.player.hand) == 5
    info = me.person(server).info()
    assert [seat["bot"] for seat in info["seats"]] == [None, "easy", "random", "easy"]

    me.button("room.rules").click()
    expect(me.dialog.locator(".facts > div", has_text="forfeits")).to_contain_text("Yes")
    expect(me.dialog.get_by_text("Bot · Easy")).to_have_count(2)
    me.close_dialog()

    table = me.page.url
    me.page.goto(server.url)
    expect(me.offer("ristiklappi")).to_contain_text("Traditional · Easy bots")
    me.page.get_by_role("region", name="Carry on playing").get_by_role("link").click()
    expect(me.page).to_have_url(table)


def test_s5_options_say_how_long_a_match_takes_and_allow_no_clash(browsers, server):
    me = visit(browsers, server.url)
    me.button("start.options", me.offer("rassi")).click()
    estimate = me.dialog.get_by_role("status")
    expect(estimate).to_contain_text("About")
    for_four = estimate.inner_text()
    me.fill_options(players=99)
    me.page.keyboard.press("Tab")
    expect(me.field("option.players")).to_have_value("9")
    expect(estimate).not_to_have_text(for_four)
    no_jokers = me.dialog.get_by_role("radio", name="0", exact=True)
    expect(no_jokers).to_be_disabled()
    me.fill_options(players=8)
    me.page.keyboard.press("Tab")
    expect(me.text("caution.one_swap")).to_be_visible()
    no_jokers.check()
    expect(me.text("caution.no_swaps")).to_be_visible()


def test_the_language_follows_the_browser_until_it_is_switched(browsers, server):
    page = browsers.open(server.url, DESKTOP, "fi-FI")
    expect(page.get_by_text("Pelaa heti")).to_have_count(2)
    expect(page.locator("html")).to_have_attribute("lang", "fi")
    page.get_by_role("radio", name="English").check()
    expect(page.get_by_text("Play now")).to_have_count(2)
    page.reload()
    expect(page.locator("html[lang=en]").get_by_text("Play now")).to_have_count(2)


def test_a_code_read_aloud_finds_the_table(browsers, server):
    browsers.tolerate(REFUSALS)
    host = Person(server).create()
    code = host.info()["code"]
    guest = visit(browsers, server.url)
    guest.field("start.code").fill("AAAA AAAA")
    guest.button("start.join").click()
    expect(guest.text("error.no_code")).to_be_visible()
    guest.field("start.code").fill(f" {code[:4]}-{code[4:]}".lower())
    guest.button("start.join").click()
    expect(guest.page).to_have_url(invite_link(host))


def test_addresses_that_lead_nowhere_say_so(browsers, server):
    browsers.tolerate(REFUSALS)
    me = visit(browsers, f"{server.url}#/t/{'0' * 32}")
    expect(me.text("room.gone")).to_be_visible()
    me.page.goto(f"{server.url}#/constructor")
    expect(me.text("page.unknown")).to_be_visible()


def test_a_server_with_a_password_and_another_database(browsers, server, tmp_path):
    browsers.tolerate(REFUSALS)
    with Server(tmp_path / "pakka.db", "--password", "löyly") as locked:
        me = visit(browsers, locked.url)
        stale = Person(server).create().token
        me.page.evaluate("token => localStorage.setItem('pakka.token', `\"${token}\"`)", stale)
        me.page.reload()
        me.button("start.play").click()
        me.field("password.label").fill("vihta")
        me.button("start.deal").click()
        expect(me.text("error.wrong_password")).to_be_visible()
        me.field("password.label").fill("löyly")
        me.button("start.deal").click()
        assert me.player.hand
        me.page.close()


def test_all_that_it_takes_to_play_is_under_150_kb(browsers, server):
    me = visit(browsers, server.url)
    me.button("start.play").click()
    assert me.player.hand
    sizes = me.page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 150_000


def test_options_that_were_stored_with_a_clash_still_deal(browsers, server):
    me = visit(browsers, server.url)
    stored = """{"ristiklappi": {"rules": {"deal": 5, "refill": 6}}}"""
    me.page.evaluate("text => localStorage.setItem('pakka.choices', text)", stored)
    me.page.reload()
    me.button("start.play", me.offer("ristiklappi")).click()
    assert len(me.player.hand) == 5
