"""Someone with Pakka on their own phone."""

from playwright.sync_api import Page, expect

from tests.browser.table.player import Player
from tests.browser.visitors import Visitor


class Owner(Visitor):
    def __init__(self, browsers, url: str, page: Page | None = None, language="en"):
        page = page or browsers.blank(language=language, keeps_app=True, reduced_motion="reduce")
        super().__init__(browsers.visit(page, url), language)
        self.home = url
        self.unfinished = page.locator(".resume")

    def ready(self) -> "Owner":
        expect(self.text("offline.ready")).to_be_visible()
        return self

    def go_home(self) -> None:
        self.page.goto(f"{self.home}#/")

    def deal(self, game: str, level="normal", **numbers) -> Player:
        """From the start page, at the instant pace."""
        self.button("start.options", self.offer(game)).tap()
        self.fill_options(**numbers)
        self.choose("start.opponents", self.words(f"level.{level}"))
        self.choose("rules.pace", self.words("pace.instant"))
        self.button("start.deal").tap()
        return self.in_turn()

    def in_turn(self) -> Player:
        player = self.player
        player.wait()
        return player
