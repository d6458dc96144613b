from playwright.sync_api import expect

from tests.browser.browsers import DESKTOP, SMALL_PHONE
from tests.browser.visitors import invite_link, seated, visit
from tests.servers import Person, eventually


def occupants(person):
    return [seat["name"] or seat["bot"] for seat in person.info()["seats"]]


def test_b2_the_host_arranges_the_table_and_a_guest_sees_it_before_sitting(browsers, server):
    host = visit(browsers, server.url, DESKTOP)
    guest = visit(browsers, host.open_table("ristiklappi", "Aino"), language="fi")
    expect(host.page.get_by_text("pakka serve --lan")).to_be_visible()
    host.set_rules(target=3)
    host.page.get_by_label("Bot for seat 4").select_option("easy")

    expect(guest.page.locator("dl > div", has_text="Pelipisteitä")).to_contain_text("yleensä: 73")
    expect(guest.row("Hirvi")).to_contain_text("Botti · Helppo")
    expect(guest.page.locator(".estimate")).to_contain_text("Noin")
    assert occupants(host.person(server)) == ["Aino", None, None, "easy"]  # C3: looking is free

    guest.sit("Eino")
    host.button("lobby.move", name="Eino", number=2).click()
    host.button("lobby.move", name="Empty seat", number=3).click()
    team = guest.page.locator(".roster > div", has_text="Joukkue 1")
    expect(team.locator("b")).to_have_text(["Aino", "Eino"])

    for visitor in (host, guest):  # T7
        visitor.page.reload()
    expect(guest.text("lobby.waiting", name="Aino")).to_be_visible()
    host.button("start.deal").dblclick()
    expect(guest.player.seat(0)).to_contain_text("Aino")
    assert occupants(host.person(server)) == ["Aino", "normal", "Eino", "easy"]


def test_s3_repeated_taps_take_one_seat_and_a_latecomer_may_watch(browsers, server):
    host = Person(server).create("rassi", rules={"players": 3})
    guest, late = visit(browsers, invite_link(host)), visit(browsers, invite_link(host))
    guest.field("name.label").fill("Eino")
    guest.button("lobby.sit").evaluate("button => [1, 2, 3, 4].forEach(() => button.click())")
    expect(guest.text("lobby.waiting", name="Aino")).to_be_visible()
    assert occupants(host) == ["Aino", "Eino", None]

    host.invite("Oiva")
    expect(late.text("lobby.full")).to_be_visible()
    host.start()
    expect(late.notices).to_contain_text(late.words("notice.watching"))
    assert late.player.hand == []


def test_a_guest_who_is_removed_is_told_and_one_who_leaves_frees_the_seat(browsers, server):
    aino = Person(server).create()
    host = seated(browsers, aino)
    eino, oiva = (seated(browsers, aino.invite(name)) for name in ("Eino", "Oiva"))
    host.button("remove.title", name="Eino").click()
    host.button("remove.verb", host.dialog).click()
    expect(eino.text("notice.removed")).to_be_visible()
    expect(eino.button("lobby.sit")).to_be_hidden()
    oiva.from_menu("leave.title")
    oiva.button("leave.verb", oiva.dialog).click()
    expect(oiva.text("start.tagline")).to_be_visible()
    eventually(lambda: occupants(aino) == ["Aino", None, None, None])


def test_t6_awkward_names_stay_text_stay_apart_and_stay_on_the_screen(browsers, server):
    twin, markup = "Väinämöinen Kalevalainen", "<img src=x onerror=a()>"
    host = Person(server, twin).create("rassi", rules={"players": 9})
    for name in (twin, markup, "W" * 24, "🧖🔥" * 12, "Norppa", "<b>Äiti</b>", f"2. {twin}"[:24]):
        guest = host.invite(name)
    host.does("set_bot", seat=8, level="easy")
    guest.does("say", text="<script>a()</script>" + "w" * 180)
    me = seated(browsers, host, screen=SMALL_PHONE)

    names = me.page.locator(".person-name b")
    expect(names).to_have_count(9)
    assert {markup, "<b>Äiti</b>", f"1. {twin}", f"2. {twin}"} < set(names.all_inner_texts())
    assert len(set(names.all_inner_texts())) == 9
    assert me.page.evaluate("document.documentElement.scrollWidth") == 320
    me.button("chat.title").click()
    expect(me.dialog).to_contain_text("<script>a()</script>")
    assert me.page.locator(".dialog-body").evaluate("body => body.scrollWidth <= body.clientWidth")
