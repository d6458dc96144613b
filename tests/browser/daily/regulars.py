"""Someone who plays the day's deals, on a phone whose date the test sets."""

import json
from datetime import date

from playwright.sync_api import Locator, Page, expect

from pakka.coach.daily import Deals
from pakka.coach.hints import best_move
from pakka.engine.record import read
from pakka.engine.replay import positions
from tests.browser.device.owners import Owner
from tests.coach.daily_moves import first_moves

DAY = date(2026, 12, 31)
_PACES = json.dumps({game: {"pace": "instant"} for game in ("ristiklappi", "rassi")})
_AT_ONCE = f'try {{ localStorage["pakka.choices"] ??= {_PACES!r} }} catch {{}}'
_KEEP_DATE = f"""try {{
    const [now, start, stored] = [Date.now, Date.now(), localStorage];
    Date.now = () => Date.parse(`${{stored.date ?? "{DAY}"}}T12:00`) + now() - start;
}} catch {{}}"""
_WAITS = """() => document.querySelector('.table-sheet')
    ? document.querySelector('.table-sheet .primary:not([aria-disabled="true"], [inert] *)')
    : document.querySelector('.stage:not([data-automatic]) .prompt.ready')"""
_CELLS = "rows => rows.map(row => [...row.children].map(cell => cell.innerText.trim()))"
_PUT = """([name, item]) => new Promise(resolve => {
    indexedDB.open("pakka").onsuccess = ({target: {result: database}}) => {
        const writing = database.transaction(name, "readwrite");
        writing.objectStore(name).put(item);
        writing.oncomplete = () => resolve(database.close());
    };
})"""


def keep_date(page: Page) -> None:
    """The page's clock starts at noon on `DAY`, or on the date that `Regular.set_date` gives."""
    page.context.add_init_script(_KEEP_DATE)


class Regular(Owner):
    def __init__(self, browsers, url, language="en", **options):
        page = browsers.blank(language=language, reduced_motion="reduce", **options)
        page.context.add_init_script(_AT_ONCE)
        keep_date(page)
        super().__init__(browsers, url, page, language)
        self.records = set()  # of the puzzles seen, as the browser drops a solved one's

    def link(self, key, /, **params) -> Locator:
        return self.page.get_by_role("link", name=self.words(key, **params))

    def set_date(self, day: date) -> None:
        self.page.evaluate("day => localStorage.date = day", str(day))
        self.page.goto(f"{self.home}#/")
        self.page.reload()

    def put(self, store: str, item: dict) -> None:
        expect(self.page.locator(".page > main")).to_be_visible()  # the database has been made
        self.page.evaluate(_PUT, [store, item])

    def nearly_finish(self, day: date, *games: str, began=1) -> None:
        """As if they had made their first legal move each time, but for their last few."""
        tries = {}
        for game in games:
            moves, deals = first_moves(day, game), Deals(day, game)
            cuts = (moves[:length] for length in range(len(moves) - 8, 0, -1))
            played = " ".join(next(cut for cut in cuts if deals.position(cut).turn == 0))
            tries[game] = {"began": began, "onTime": True, "moves": played, "finished": False}
        self.put("days", {"date": str(day), "tries": tries, "result": None, "friends": []})

    def finish(self, game: str, key="daily.continue") -> None:
        """From the day's page and back to it, with the first legal move each time."""
        self.link(key, game=self.words(f"game.{game}")).tap()
        player, done = self.player, self.button("daily.see_result")
        while True:
            self.page.wait_for_function(_WAITS, polling=10)
            if done.is_visible():
                break
            player.act()
        done.tap()
        expect(self.page.locator(".day-result")).to_contain_text(self.words(f"game.{game}"))

    def unsolved(self) -> list[dict]:
        return [each for each in self.stored("puzzles") if not each["solved"]]

    def answer_puzzle(self, right: bool) -> None:
        """With the hint's move, or with the mistake again, and then goes on."""
        expect(self.text("puzzle.task")).to_be_visible()
        player = self.in_turn()
        self.records |= {each["record"] for each in self.unsolved()}
        decisions = (list(positions(read(each)))[-2:] for each in self.records)
        view, mistake = next(
            (view, after.moves[-1])
            for before, after in decisions
            if list((view := before.view(before.turn)).hand) == player.hand
            and len(before.moves) == player.ply
        )
        move = best_move(view) if right else mistake
        for _ in range(1 if move in ("keep", "swap") else 2):
            player.press(player.button(move))
        verdict = self.words("learn.right" if right else "learn.wrong")
        expect(self.page.locator(".verdict")).to_contain_text(verdict)
        self.page.locator('.onward[aria-disabled="false"]').tap()

    def scores(self) -> list[list[str]]:
        expect(self.page.locator(".day-result")).to_be_visible()
        return self.page.locator(".day-result tbody tr").evaluate_all(_CELLS)

    def shared_lines(self) -> list[str]:
        return self.page.locator(".shared-text p").inner_text().splitlines()

    def shared_link(self) -> str:
        return self.shared_lines()[-1].split()[-1]
