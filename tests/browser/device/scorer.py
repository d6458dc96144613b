"""Someone who keeps score of Rassi on their own phone."""

import json

from playwright.sync_api import expect

from tests.browser.device.owners import Owner, page_with

NAMES = ["Äiti", "Eino", "Mummo"]
RULES = {"players": 3, "limit": 20}


def lost(*losers, card="KS", multiplier=2):
    """Rounds as a pad has them. By `RULES`, a doubled king puts its player out."""
    return [
        {"game": "rassi", "loser": loser, "card": card, "multiplier": multiplier}
        for loser in losers
    ]


def first_format_pad(rounds, **fields):
    return {"game": "rassi", "rules": RULES, "dealer": 0, "names": NAMES, "rounds": rounds} | fields


def with_first_format_pads(browsers, url, running=None, past=(), **options):
    stored = {"pakka.pads": {"rassi": running} if running else {}, "pakka.past_pads": list(past)}
    items = [{"name": name, "value": json.dumps(value)} for name, value in stored.items()]
    return Scorer(browsers, url, page_with(browsers, url, {"localStorage": items}, **options))


class Scorer(Owner):
    @property
    def scores(self):
        return self.page.locator(".pad-sides b")

    @property
    def seated(self):
        return self.page.locator(".pad-sides bdi")

    def open_pad(self, game="rassi") -> "Scorer":
        self.page.goto(f"{self.home}#/pad/{game}")
        expect(
            self.page.locator(".pad-sides, .pad-names, .column [role=alert]").first
        ).to_be_visible()
        return self

    def open_past(self, number: int) -> None:
        self.tally("rassi")
        self.page.get_by_role("link", name=self.words("pad.open", number=number)).tap()
        expect(self.text("pad.correcting")).to_be_visible()

    def confirm(self, key="ui.save") -> None:
        self.button(key, self.dialog).tap()
        expect(self.dialog).to_have_count(0)

    def begin(self, names=NAMES) -> "Scorer":
        """A short match, in the dialog for a new one."""
        self.choose("rules.preset", self.words("preset.short"))
        self.fill_options(players=len(names))
        for seat, name in enumerate(names):
            self.dialog.locator(".pad-names").get_by_role("textbox").nth(seat).fill(name)
        self.dialog.locator(".dialog-foot .primary").tap()
        expect(self.seated).to_have_text(names)
        return self

    def enter(self, loser: str, rank="K", multiplier="×2") -> None:
        self.page.locator(".pad-sides button").filter(has_text=loser).tap()
        self.button(f"card.rank.{rank}", self.dialog).tap()
        self.choose("pad.rassi.multiplier", multiplier)

    def note(self, *losers: str, **card) -> "Scorer":
        for loser in losers:
            count = self.page.locator(".pad-rounds li").count()
            self.enter(loser, **card)
            self.confirm()
            expect(self.page.locator(".pad-rounds li")).to_have_count(count + 1)
        return self

    def rename(self, name: str, new_name: str) -> None:
        self.tally("rassi")
        self.button("pad.rename").tap()
        self.dialog.get_by_role("button", name=name, exact=True).tap()
        self.field("pad.new_name").fill(new_name)
        self.button("ui.save").tap()
