"""A person at the card table, who plays by tapping what the page offers."""

from playwright.sync_api import Locator, Page, expect

from pakka.engine.words import say

CARD = '.hand button[aria-disabled="false"]'
ANSWER = '.prompt.ready .answers button[aria-disabled="false"]'
NEXT_ROUND = '.table-sheet.summary .button[aria-disabled="false"]'
RESULT = ".table-sheet.result"
OFFERED = {"result": RESULT, "summary": NEXT_ROUND, "answer": ANSWER, "card": CARD}

# A forced card may play itself, so nothing is offered while that is about to happen.
FIND_OFFER = """offers => !document.querySelector('.stage[data-automatic]')
    && Object.keys(offers).find(kind => document.querySelector(offers[kind]))"""


_OVERFLOWING = """stage =>
    [...stage.querySelectorAll('button, p, .plate, .chip, .sprite[data-card]')]
    .filter(each => {
        const {left, right} = each.getBoundingClientRect();
        return left < -1 || right > document.documentElement.clientWidth + 1;
    })
    .map(each => each.outerHTML.slice(0, 120))
    .concat(document.documentElement.scrollWidth > innerWidth ? ['the page'] : [])"""

_OVERLAPS = """([upper, lower]) => {
    const shown = selector =>
        [...document.querySelectorAll(selector)].filter(each => each.checkVisibility());
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    for (const selector of [upper, lower])
        if (!shown(selector).length) throw new Error(`${selector} is not on the screen`);
    return shown(lower)
        .filter(each => shown(upper).some(
            other => meet(each.getBoundingClientRect(), other.getBoundingClientRect())))
        .map(each => each.outerHTML.slice(0, 120));
}"""


class Player:
    def __init__(self, page: Page):
        self.page = page
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.stage = page.locator(".stage")
        self.prompt = page.locator(".prompt p")
        self.log = page.locator(".card-table").get_by_role("log")
        self.summary = page.locator(".table-sheet.summary")
        self.result = page.locator(RESULT)

    @property
    def ply(self) -> int:
        """Of the frame on screen."""
        return int(self.stage.get_attribute("data-ply"))

    @property
    def hand(self) -> list[str]:
        return [move for move in self._moves(".hand button") if move != "stock"]

    @property
    def choices(self) -> list[str]:
        """The moves that can be made now."""
        return self._moves(f"{CARD}, {ANSWER}")

    @property
    def faces(self) -> list[str]:
        """Every card that lies face up, the hand's among them."""
        cards = self.stage.locator(".sprite[data-card]")
        return cards.evaluate_all("all => all.map(card => card.dataset.card)")

    def resize(self, screen: dict) -> None:
        self.page.set_viewport_size(screen["viewport"])
        for _ in ("measured", "drawn"):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def overflowing(self) -> list[str]:
        """Whatever reaches past the side of the screen."""
        return self.stage.evaluate(_OVERFLOWING)

    def covered(self, lower: str, by: str) -> list[str]:
        """Those of `lower` that any of `by` overlaps. Both are selectors."""
        return self.page.evaluate(_OVERLAPS, [by, lower])

    def expect_result(self, person, names: list[str], language="en") -> None:
        """The verdict, and each side's name and score, as the server has them for this person."""
        frame = person.call("updates")["frames"][-1]
        view = frame["view"]
        winners, scores = view["winners"], view["scores"]
        joined = {"en": " and ", "fi": " ja "}[language].join(names[seat] for seat in winners)
        key = "table.you_win" if view["seat"] in winners else "table.winners"
        verdict = say(language, key, count=len(winners), names=joined)
        expect(self.result.get_by_role("heading", level=2)).to_have_text(verdict)

        if view["game"] == "ristiklappi":  # the reader's team comes first
            teams = (view["seat"] % 2, 1 - view["seat"] % 2)
            rows = [(f"{names[team]} & {names[team + 2]}", scores[team]) for team in teams]
        else:  # whoever lasted longer comes first
            rows = [(names[seat], scores[seat]) for seat in winners + frame["state"]["out"][::-1]]
        shown = self.result.locator(".team-standings, .penalty-standings")
        expect(shown.locator("bdi")).to_have_text([name for name, _ in rows])
        expect(shown.locator("b")).to_have_text([str(score) for _, score in rows])

    def _moves(self, selector: str) -> list[str]:
        return self.page.locator(selector).evaluate_all("all => all.map(b => b.dataset.move)")

    def button(self, move: str) -> Locator:
        return self.stage.locator(f'button[data-move="{move}"]')

    def card(self, card: str) -> Locator:
        """The picture of a card that lies face up."""
        return self.stage.locator(f'.sprite[data-card="{card}"]')

    def seat(self, seat: int) -> Locator:
        return self.stage.locator(f'[data-seat="{seat}"]')

    def press(self, target: Locator) -> None:
        """One tap or click on whatever is uppermost there, enabled or not."""
        (target.tap if self.touch else target.click)(force=True)

    def offer(self) -> str | None:
        """What the table waits for now: "card", "answer", "summary" or "result"."""
        return self.page.evaluate(FIND_OFFER, OFFERED) or None

    def wait(self) -> str:
        """The next offer, once there is one."""
        return self.page.wait_for_function(FIND_OFFER, arg=OFFERED, polling=10).json_value()

    def play(self, move: str) -> None:
        """Make a move at its turn, and wait until the table shows it."""
        self.wait()
        ply = self.ply
        button = self.button(move)
        expect(button).to_have_attribute("aria-disabled", "false")
        self.press(button)
        if self.touch and move not in ("keep", "swap"):
            self.press(button)
        self.page.wait_for_function(
            "ply => document.querySelector('.stage').dataset.ply != ply", arg=ply, polling=10
        )

    def act(self, unless: str | None = None) -> bool:
        """Do the one thing that the table waits for, if there is one. Says whether there was."""
        if (offer := self.offer()) == unless:
            return False
        if offer == "summary":
            self.press(self.page.locator(NEXT_ROUND))
        elif offer in ("card", "answer"):
            self.play(self.choices[0])
        return offer in ("summary", "card", "answer")

    def play_turn(self) -> None:
        """Wait for this player's next move or summary, and deal with it."""
        self.wait()
        self.act()

    def play_until(self, *offers: str) -> None:
        while self.wait() not in offers:
            assert self.act(), "the match ended first"

    def play_to_the_end(self) -> None:
        self.play_until("result")


def play_together(*players: Player, until: str = "result") -> None:
    """Several people play until each is shown the result, or else a summary."""
    idle = 0
    while playing := [player for player in players if player.offer() != until]:
        acted = [player.act(unless=until) for player in playing]
        idle = 0 if any(acted) else idle + 1
        assert idle < 1000, "nobody has anything to do"
        if idle:
            players[0].page.wait_for_timeout(20)
