"""People at their own browsers: separate contexts of one Chromium, each watched for faults."""

import json
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Page

from tests.browser import finnish
from tests.programs import find

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
WINDOW = {"viewport": {"width": 360, "height": 640}}  # one click a card, and few pixels to draw

LAN_HOSTS = ("cabin.test", "sauna.test")  # made up, and mapped to loopback (N1)
CHROMIUM_FLAGS = [
    "--host-resolver-rules=" + ", ".join(f"MAP {host} 127.0.0.1" for host in LAN_HOSTS),
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--audio-buffer-size=8192",  # nobody listens, so the sounds need not be mixed every 10 ms
]
# What Chromium itself logs when a request is refused, or a link is down.
REFUSALS = r"the server responded with a status of 4\d\d"
LOST_LINK = r"net::ERR_|WebSocket connection to"

# A test taps faster than any finger, and the page would take many of its taps for double ones.
_TAPS_APART = """{
    let seconds = 0;
    addEventListener("click", click => {
        if (click.detail < 2 || click.pointerType === "touch") seconds++;
        Object.defineProperty(click, "timeStamp", {value: 1000 * seconds});
    }, true);
}"""

# As on plain HTTP. Otherwise every test would wait for the start page to fetch the whole app.
_NO_SERVICE_WORKERS = "delete Navigator.prototype.serviceWorker"

AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"


@dataclass
class Browsers:
    chromium: Browser
    contexts: list[BrowserContext] = field(default_factory=list)
    origins: set[str] = field(default_factory=set)
    requests: list[str] = field(default_factory=list)
    moves: list[tuple[str, str]] = field(default_factory=list)  # "socket" or "POST", and the move
    messages: int = 0  # received on sockets
    errors: list[str] = field(default_factory=list)
    tolerated: list[str] = field(default_factory=list)
    finnish_pages: list[Page] = field(default_factory=list)

    def blank(self, screen=PHONE, language="en", keeps_app=False, **options) -> Page:
        """A new person: a page with its own storage. `options` go to `new_context`."""
        context = self.chromium.new_context(**screen, locale=language, **options)
        if not keeps_app:
            context.add_init_script(_NO_SERVICE_WORKERS)
        return self._watched_page(context, language)

    def with_profile(self, folder: Path, language="en", **options) -> Page:
        """A phone's page in a browser of its own, which keeps its storage in `folder`."""
        context = self.chromium.browser_type.launch_persistent_context(
            folder,
            executable_path=find("chromium"),
            args=CHROMIUM_FLAGS,
            locale=language,
            **PHONE,
            **options,
        )
        return self._watched_page(context, language)

    def _watched_page(self, context: BrowserContext, language: str) -> Page:
        context.set_default_timeout(30_000)
        context.add_init_script(_TAPS_APART)
        self.contexts.append(context)
        context.on("request", self._note_request)
        context.on("weberror", lambda error: self.errors.append(error.error.stack or str(error)))
        context.on("console", self._note)
        context.on("page", lambda page: page.on("websocket", self._note_socket))
        page = context.new_page()
        if language == "fi":
            self.finnish_pages.append(finnish.listen(page))
        return page

    def open(self, url: str, screen=PHONE, language="en", **options) -> Page:
        return self.visit(self.blank(screen, language, **options), url)

    def visit(self, page: Page, url: str) -> Page:
        self.origins.add(urlsplit(url).netloc)
        page.goto(url)
        return page

    def tolerate(self, *patterns: str) -> None:
        """Expect console errors that match, such as `REFUSALS` or `LOST_LINK`."""
        self.tolerated += patterns

    def faults(self) -> list[str]:
        """Console errors, English on a Finnish page, and requests that left our origin (N4)."""
        errors = [e for e in self.errors if not any(re.search(p, e) for p in self.tolerated)]
        sent = (urlsplit(url) for url in self.requests if not url.startswith(("data:", "blob:")))
        errors += [
            f"{word!r} is not Finnish: {text}"
            for page in self.finnish_pages
            if not page.is_closed()
            for word, text in finnish.foreign_words(page).items()
        ]
        return errors + [url.geturl() for url in sent if url.netloc not in self.origins]

    def _note(self, message) -> None:
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request) -> None:
        self.requests.append(request.url)
        if request.url.endswith("/move"):
            self.moves.append(("POST", request.post_data_json["move"]))

    def _note_socket(self, socket) -> None:
        self.requests.append(socket.url)
        socket.on("framesent", self._note_message)
        socket.on("framereceived", self._count_message)

    def _count_message(self, _text) -> None:
        self.messages += 1

    def _note_message(self, text) -> None:
        if move := json.loads(text).get("move"):
            self.moves.append(("socket", move))


@cache
def _axe_source() -> str:
    return AXE.read_text(encoding="utf-8")


def axe_violations(page: Page) -> list[str]:
    """What axe-core finds on the page as it is now."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [
        f"{rule['id']}: {node['html'][:150]}: {node.get('failureSummary')}"
        for rule in found
        for node in rule["nodes"]
    ]


_TOO_SMALL = """[...document.querySelectorAll('a, button, input, select')]
    .filter(control => control.checkVisibility() && !control.closest('.card-table'))
    .map(control => control.closest('label') ?? control)
    .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML)"""
_TOO_WIDE = """[document.documentElement, ...document.querySelectorAll('dialog, dialog > *')]
    .filter(box => box.scrollWidth > Math.min(box.clientWidth, screen.width))
    .map(box => box.className || box.tagName)"""


def screen_faults(page: Page) -> list[str]:
    """T1, T5: what axe-core finds, targets too small for a finger, and boxes too wide."""
    found = axe_violations(page) + page.evaluate(_TOO_SMALL)
    for size in ("200%", "100%"):
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        found += page.evaluate(_TOO_WIDE)
    return found
