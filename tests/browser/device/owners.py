"""Someone with Pakka on their own phone."""

from playwright.sync_api import Locator, Page, expect

from tests.browser.table.player import Player
from tests.browser.visitors import Visitor

_CELLS = "rows => rows.map(row => [...row.children].map(cell => cell.textContent))"
_READ_STORE = """name => new Promise(resolve => {
    const opening = indexedDB.open("pakka");
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = event => resolve([]) || event.preventDefault();
    opening.onsuccess = ({target: {result: database}}) => {
        database.transaction(name).objectStore(name).getAll().onsuccess =
            ({target}) => resolve(target.result);
        database.close();
    };
})"""


def as_file(content: bytes, name="backup") -> dict:
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def origin_of(url: str) -> str:
    return "/".join(url.split("/")[:3])


def page_with(browsers, url: str, stored: dict, **options) -> Page:
    """A page whose storage begins as `stored`, which is in the form that Playwright saves."""
    state = {"origins": [{"origin": origin_of(url), **stored}]}
    return browsers.blank(storage_state=state, reduced_motion="reduce", **options)


class Owner(Visitor):
    def __init__(self, browsers, url: str, page: Page | None = None, language="en"):
        page = page or browsers.blank(language=language, keeps_app=True, reduced_motion="reduce")
        super().__init__(browsers.visit(page, url), language)
        self.browsers = browsers
        self.home = url.partition("#")[0]
        self.unfinished = page.locator(".unfinished a")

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

    def open_backup(self) -> None:
        self.go_home()
        self.page.locator(".offline-status").tap()

    def export(self) -> dict:
        """Gives the file as `bring` takes it."""
        self.open_backup()
        with self.page.expect_download() as download:
            self.button("backup.export", self.dialog).tap()
        self.close_dialog()
        return as_file(download.value.path().read_bytes(), download.value.suggested_filename)

    def choose_file(self, button: Locator, file) -> None:
        with self.page.expect_file_chooser() as chooser:
            button.tap()
        chooser.value.set_files(file)

    def bring(self, file) -> list[str]:
        """Imports a file from the start page. Gives the lines of the report."""
        self.go_home()
        self.choose_file(self.button("replay.open_file"), file)
        return self.read_report()

    def read_report(self) -> list[str]:
        done = self.dialog.locator(".primary")  # by no word, as the language may have changed
        expect(done).to_be_visible()
        lines = self.dialog.get_by_role("status").locator("p, strong, li").all_inner_texts()
        done.tap()
        return lines

    def tally(self, game: str) -> dict[str, list[int]]:
        self.page.goto(f"{self.home}#/pad/{game}/past")
        expect(self.page.locator("#pad-tally, .pad-about")).to_be_visible()
        rows = self.page.locator("tbody tr").evaluate_all(_CELLS)
        return {name: list(map(int, numbers)) for name, *numbers in rows}

    def stored(self, store: str) -> list[dict]:
        """All that one of the database's stores holds."""
        return self.page.evaluate(_READ_STORE, store)

    def erase(self, what="indexeddb") -> None:
        """As a browser may, under the open page."""
        session = self.page.context.new_cdp_session(self.page)
        session.send(
            "Storage.clearDataForOrigin", {"origin": origin_of(self.home), "storageTypes": what}
        )
