"""Absent players, pauses, the host's controls, spectators and the chat."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

import pakka
from tests.browser.browsers import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, WINDOW
from tests.browser.table.sitting import full_table
from tests.browser.visitors import invite_link, seated, two_at_cards, visit
from tests.positions import scoreless_record
from tests.servers import Person, Server, eventually


def expect_in_sight(player, scores):
    for screen in (SMALL_PHONE, LANDSCAPE, DESKTOP, PHONE):
        player.resize(screen)
        assert player.covered(scores, by=".notice, .prompt > p, .holdup") == [], screen


def test_s1_s2_the_table_goes_on_without_its_host_who_returns_with_one_tap(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2})
    guest = seated(browsers, aino.invite("Eino"))
    host = seated(browsers, aino)
    host.button("start.deal").click()
    expect(host.player.stage).to_be_visible()
    host.page.goto("about:blank")

    player = guest.player
    if guest.person(server).state()["view"]["turn"] == 1:
        player.play("keep")
    expect(guest.text("notice.away", name="Aino")).to_be_visible()
    expect_in_sight(player, ".plate")
    guest.button("people.stand_in").click()
    expect(player.seat(0)).to_contain_text("Bot stands in")
    assert player.wait() in ("answer", "card")

    host.page.goto(invite_link(aino))
    host.button("notice.take_back").click()
    expect(player.seat(0)).not_to_contain_text("Bot")


def test_the_notice_of_a_stand_in_leaves_the_score_in_sight(browsers, server):
    people = full_table(server, ["Aino", "Eino", "Oiva", "Tyyne"], "ristiklappi")
    seat = (people[0].state()["view"]["turn"] + 1) % 4
    me = seated(browsers, people[seat], language="fi", reduced_motion="reduce")
    people[seat].does("stand_in", seat=seat)
    expect(me.button("notice.take_back")).to_be_visible()
    expect_in_sight(me.player, ".score-note, .plate")

    people[0].does("pause", paused=True)
    me.button("notice.take_back", me.notices).click()
    expect(me.player.seat(seat)).not_to_contain_text(me.words("seat.stand_in"))


def test_anyone_pauses_and_the_host_sets_a_clock_and_ends_the_match(browsers, server):
    aino = Person(server).create("rassi", rules={"players": 2})
    host, guest = seated(browsers, aino), seated(browsers, aino.invite("Eino"))
    aino.start()
    expect(guest.player.stage).to_be_visible()
    guest.from_menu("menu.pause")
    host.page.reload()  # T7
    expect(host.text("pause.by", name="Eino")).to_be_visible()
    host.button("pause.resume").click()
    expect(guest.text("pause.title")).to_be_hidden()

    assert aino.info()["clock"] is None  # S2
    host.from_menu("menu.timing")
    host.choose("rules.clock", "120 s")
    host.button("ui.save").click()
    eventually(lambda: aino.info()["clock"] == 120)

    guest.button("room.menu").click()
    expect(guest.button("leave.title")).to_be_visible()
    expect(guest.button("end.title")).to_be_hidden()
    guest.close_dialog()
    host.from_menu("end.title")
    host.button("end.verb").click()
    expect(guest.button("result.rematch")).to_be_visible()


def test_s5_one_button_finishes_a_match_that_only_bots_are_left_in(browsers, server):
    match, bot = pakka.new_match("rassi", players=9, limit=10, seed=1), pakka.bot("easy", seed=1)
    while max(match.scores) < 10:
        match = match.play(bot.choose(match.view(match.turn)))
    out = match.scores.index(max(match.scores))
    me = seated(browsers, Person(server).play_on(match.dumps(), out, "slow"))
    assert me.player.hand == []
    me.button("notice.finish").click()
    expect(me.button("result.new_match")).to_be_visible()


def test_a_rematch_keeps_a_tally(browsers, server):
    person = Person(server).create("rassi", rules={"players": 2, "limit": 10}).start()
    person.play_out()
    me = seated(browsers, person)
    me.button("result.new_match").click()
    expect(me.page).not_to_have_url(invite_link(person))
    me.button("room.menu").click()
    me.field("settings.autoplay").uncheck()
    me.close_dialog()
    person.table = me.page.url.rpartition("/")[2]
    person.does("stand_in", seat=0)
    eventually(lambda: person.state()["status"] == "over")
    me.page.reload()
    tally = me.page.locator(".tally dd")
    expect(tally).to_have_count(2)
    assert sum(map(int, tally.all_inner_texts())) == 2


def test_a_spectator_chats_and_takes_over_from_a_bot(browsers, server):
    aino = Person(server).create("ristiklappi").start()
    host, oiva = seated(browsers, aino), visit(browsers, invite_link(aino), WINDOW)
    oiva.button("chat.title").click()
    oiva.field("name.label").fill("Oiva")
    oiva.button("chat.join").click()
    oiva.field("chat.message").fill("Mahtuuko mukaan?")
    oiva.page.keyboard.press("Enter")
    expect(host.page.locator(".banner")).to_contain_text("Oiva (watching) Mahtuuko mukaan?")
    oiva.close_dialog()

    oiva.button("people.title").click()
    oiva.button("people.ask_seat", oiva.row("Kettu")).click()
    host.button("claim.approve").click()
    expect(host.player.seat(2)).to_contain_text("Oiva")
    expect(oiva.page.locator(".hand button").first).to_be_visible()


def test_reactions_show_at_the_seat_until_they_are_muted(browsers, server):
    talker, listener = two_at_cards(server)
    me = seated(browsers, listener)
    stage = me.player.stage
    talker.does("react", reaction="sauna")
    expect(stage.get_by_text("🧖")).to_be_visible()
    me.page.get_by_role("button", name="Chat 1").click()
    me.field("chat.mute").check()
    me.close_dialog()

    talker.does("say", text="Kuuluuko?")
    talker.move(0, "keep")
    expect(stage).to_have_attribute("data-ply", "1")
    expect(me.page.get_by_text("Kuuluuko?")).to_have_count(0)
    expect(me.page.get_by_role("button", name="Chat", exact=True)).to_be_visible()


def test_the_phone_buzzes_once_when_the_turn_comes(browsers, server):
    mover, waiter = two_at_cards(server)
    me = seated(browsers, waiter)
    me.page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; 0")
    me.button("room.rules").tap()
    me.close_dialog()
    assert me.page.evaluate("window.buzzes") == 0
    mover.move(0, "keep")
    me.page.wait_for_function("() => window.buzzes > 0")
    mover.does("say", text="No?")
    expect(me.player.stage.get_by_text("No?")).to_be_visible()
    assert me.page.evaluate("window.buzzes") == 1


def test_a_guest_can_be_removed_with_what_they_said(browsers, server):
    aino = Person(server).create()
    eino, pest = aino.invite("Eino"), aino.invite("Pentti")
    eino.does("say", text="Hyvää iltaa")
    pest.does("say", text="Ostakaa meiltä")
    host, guest = seated(browsers, aino), seated(browsers, eino)
    guest.page.get_by_role("button", name=guest.words("chat.title")).click()
    expect(guest.dialog).to_contain_text("Ostakaa meiltä")
    host.button("remove.title", name="Pentti").click()
    host.field("remove.chat").check()
    host.button("remove.verb", host.dialog).click()
    expect(guest.dialog).not_to_contain_text("Ostakaa meiltä")
    expect(guest.dialog).to_contain_text("Hyvää iltaa")
    assert "Ostakaa" not in str(eino.info())


def test_a_damaged_table_says_so_and_offers_its_finished_rounds(browsers, tmp_path):
    with Server(tmp_path / "pakka.db") as server:
        aino = Person(server).play_on(scoreless_record(2))
        aino.does("say", text="Hei")
        server.kill()
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute("UPDATE pakka_log SET entry = '{' WHERE entry LIKE '%Hei%'")
        server.start()
        browsers.tolerate("409")
        me = visit(browsers, invite_link(aino))
        expect(me.text("error.table_damaged")).to_be_visible()
        with me.page.expect_download() as download:
            me.button("result.download").click()
        assert len(pakka.load(download.value.path().read_bytes()).results) == 2
