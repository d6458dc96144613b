"""What people do on the pages around the table, by the words that they see there."""

import re

from playwright.sync_api import Locator, Page, expect

from pakka.engine.registry import GAMES
from pakka.engine.words import say
from tests.browser.browsers import PHONE
from tests.browser.table.player import Player
from tests.browser.table.sitting import as_owner
from tests.servers import Person


class Visitor:
    def __init__(self, page: Page, language="en"):
        self.page, self.language = page, language
        self.dialog = page.locator("dialog[open]").last
        self.notices = page.locator(".notices")

    def words(self, key, /, **params) -> str:
        return say(self.language, key, **params)

    def text(self, key, /, **params) -> Locator:
        return self.page.get_by_text(self.words(key, **params)).locator("visible=true").last

    def button(self, key, within=None, /, **params) -> Locator:
        name = self.words(key, **params)
        return (within or self.page).get_by_role("button", name=name).last

    def field(self, key) -> Locator:
        return self.page.get_by_label(self.words(key), exact=True)

    def choose(self, key, choice: str) -> None:
        group = self.page.get_by_role("radiogroup", name=self.words(key))
        group.get_by_role("radio", name=choice, exact=True).check()

    def from_menu(self, key) -> None:
        self.button("room.menu").click()
        self.button(key, self.dialog).click()

    def close_dialog(self) -> None:
        self.button("ui.close", self.dialog).click()

    def offer(self, game) -> Locator:
        """A game's part of the start page, which has the name of the variant that is chosen."""
        names = (self.words(f"game.{name}") for name in (game, *GAMES[game].variants))
        return self.page.get_by_role("region", name=re.compile("|".join(names)))

    def row(self, name) -> Locator:
        """Someone's line in the list of seats."""
        return self.page.locator(".person").filter(has=self.page.get_by_text(name, exact=True))

    def open_table(self, game, name) -> str:
        """From the start page. Returns the invite link."""
        self.button("start.friends", self.offer(game)).click()
        self.field("name.label").fill(name)
        self.button("start.open_table").click()
        return self.field("invite.link").input_value()

    def sit(self, name) -> "Visitor":
        self.field("name.label").fill(name)
        self.button("lobby.sit").click()
        expect(self.text("invite.title")).to_be_visible()
        return self

    def fill_options(self, **values) -> None:
        """In a dialog that has the house rules."""
        if values and self.dialog.locator(".more-rules").get_attribute("open") is None:
            self.dialog.locator(".more-rules summary").click()
        for option, value in values.items():
            field = self.field(f"option.{option}")
            field.set_checked(value) if isinstance(value, bool) else field.fill(str(value))

    def set_rules(self, **numbers) -> None:
        """In the lobby, at the instant pace."""
        self.button("lobby.change").click()
        self.fill_options(**numbers)
        self.choose("rules.pace", self.words("pace.instant"))
        self.button("ui.save").click()
        expect(self.dialog).to_be_hidden()

    @property
    def player(self) -> Player:
        expect(self.page.locator(".stage")).to_be_visible()
        return Player(self.page)

    def person(self, server) -> Person:
        """The same person, as the server knows them."""
        token = self.page.evaluate("JSON.parse(localStorage.getItem('pakka.token'))")
        return Person(server, table=self.page.url.rpartition("/")[2], token=token)


def visit(browsers, url, screen=PHONE, language="en", **options) -> Visitor:
    return Visitor(browsers.open(url, screen, language, **options), language)


def invite_link(person: Person, base=None) -> str:
    return f"{base or person.server.url}#/t/{person.table}"


def seated(browsers, person: Person, base=None, screen=PHONE, language="en", **options) -> Visitor:
    """A new browser in this person's seat."""
    page = as_owner(browsers.blank(screen, language, **options), person)
    visitor = Visitor(browsers.visit(page, invite_link(person, base)), language)
    expect(visitor.button("room.menu")).to_be_visible()
    return visitor


def two_at_cards(server) -> tuple[Person, Person]:
    """Two people in a match of Rassi, the one in turn first."""
    host = Person(server).create("rassi", rules={"players": 2})
    guest = host.invite("Eino")
    return (host, guest) if host.start().state()["view"]["turn"] == 0 else (guest, host)
