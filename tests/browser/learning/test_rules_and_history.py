"""The rule book at a table, and a person's past matches."""

from playwright.sync_api import expect

from pakka.coach.rulebook import rule_book
from pakka.engine.registry import find_game
from tests.browser.browsers import DESKTOP
from tests.browser.table.sitting import link, on_own_device
from tests.servers import Person


def paragraphs(game, **options):
    book = rule_book(game, find_game(game).rules(options), "en")
    return {each.rule: each.text for section in book.sections for each in section.paragraphs}


def test_the_rules_are_one_tap_from_a_lobby_and_a_table_and_are_that_tables(browsers, server):
    aino = Person(server).create("rassi", rules={"duck": True, "limit": 30})
    page = on_own_device(browsers.open(link(aino)))
    own, usual = paragraphs("rassi", duck=True, limit=30), paragraphs("rassi")
    book = page.get_by_role("dialog", name="Rules")
    for place in (".lobby-rules", ".stage"):
        expect(page.locator(place)).to_be_visible()
        page.get_by_role("button", name="Rules", exact=True).tap()
        for rule in ("R7", "R11"):
            assert own[rule] != usual[rule]
            expect(book).to_contain_text(own[rule])
        book.get_by_role("button", name="Close").tap()
        aino.start()

    page.goto(server.url)
    page.get_by_role("region", name="Ristiklappi").get_by_role("link", name="Rules").tap()
    chapter = page.locator(".book-contents button").last
    chapter.tap()
    expect(page.get_by_role("heading", name=chapter.inner_text())).to_be_in_viewport()
    expect(page.get_by_role("figure").get_by_role("img", name="seven of diamonds")).to_have_count(1)


def test_history_counts_wins_and_its_link_carries_it_to_a_device_in_use(browsers, server):
    aino = Person(server).create(rules={"target": 1}, bots={1: "easy", 3: "easy"}).start()
    won, share = int(0 in aino.play_out()["view"]["winners"]), aino.info()["share"]
    phone = browsers.open(f"{server.url}#/history")
    expect(phone.get_by_role("link", name="Choose a game")).to_be_visible()
    phone.goto(link(aino))
    on_own_device(phone)
    phone.get_by_role("link", name="Start page").first.tap()
    phone.get_by_role("link", name="Your matches").tap()
    expect(phone.get_by_role("row", name="Easy").get_by_role("cell")).to_have_text(
        [f"{won} of 1", "–"]
    )
    expect(phone.get_by_role("link", name="Review")).to_have_attribute(
        "href", f"#/review/{share}/0"
    )
    phone.get_by_role("button", name="Take them to another device").tap()
    carried = phone.get_by_label("Personal link").input_value()

    earlier = Person(server).create("rassi", rules={"players": 2, "limit": 10}).start()
    earlier.play_out()
    laptop = on_own_device(browsers.open(link(earlier), DESKTOP))
    expect(laptop.locator(".stage")).to_be_visible()
    laptop.goto(carried)
    laptop.get_by_role("button", name="My own device").click()
    expect(laptop).to_have_url(f"{server.url}#/history")
    expect(laptop.locator(".history h3")).to_contain_text(["Rassi", "Ristiklappi"])
    laptop.reload()
    expect(laptop.locator(".history h3")).to_contain_text(["Rassi", "Ristiklappi"])
