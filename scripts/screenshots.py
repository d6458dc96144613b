"""Remake the pictures in docs/images/ from the real table: `python -m scripts.screenshots`.

It needs what `make test` sets up: the built client, Playwright and Chromium.
"""

from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.browser.browsers import CHROMIUM_FLAGS, DESKTOP, PHONE, Browsers
from tests.browser.table.sitting import arrive, reach
from tests.programs import find
from tests.servers import Person, Server

IMAGES = Path(__file__).parents[1] / "docs/images"


def contested_trick(view: Any) -> bool:
    """Seat 0 plays last to a rich trick and can take it, with a dirty queen across the table."""
    trick = view.trick
    return (
        len(trick.cards) == 3
        and trick.points >= 14
        and any(card[0] == trick.cards[0][0] for card in view.hand)
        and view.piles[1].dirt == "dirty"
        and view.piles[0].points > 0
        and min(view.stock, *view.scores) > 0
        and len(view.legal_moves) == 6
    )


def nine_mid_round(view: Any) -> bool:
    return (view.round, len(view.tricks)) == (9, 3) and len(view.trick.cards) >= 6


def doubles_going_round(view: Any) -> bool:
    return view.round > 4 and view.question == "double" and max(view.multipliers) > 1


PICTURES = {
    "table": (DESKTOP, "ristiklappi", contested_trick, {}),
    "phone-ristiklappi": (PHONE, "ristiklappi", contested_trick, {}),
    "phone-rassi": (PHONE, "rassi", doubles_going_round, {}),
    "phone-rassi-nine": (PHONE, "rassi", nine_mid_round, {"players": 9}),
}


def webp(page: Page) -> bytes:
    """Much smaller than a PNG. Only Chromium's own protocol offers it."""
    size = page.viewport_size or {}
    clip = {"x": 0, "y": 0, **size, "scale": 1.5 if size["width"] < 500 else 1}
    request = {"format": "webp", "quality": 85, "clip": clip}
    reply = page.context.new_cdp_session(page).send("Page.captureScreenshot", request)
    return b64decode(reply["data"])


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "pakka.db") as server,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        for name, (screen, game, moment, options) in PICTURES.items():
            person = Person(server).play_on(reach(game, moment, **options).dumps())
            page = arrive(Browsers(chromium), person, screen).page
            page.wait_for_timeout(1000)  # for the artwork
            (IMAGES / f"{name}.webp").write_bytes(webp(page))


if __name__ == "__main__":
    main()
