"""The installable app in Chromium: its download, its start, and how promptly it plays.

Run from the checkout, after `make client`: python -m benchmarks.device
"""

import gzip
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.browsers import CHROMIUM_FLAGS, Browsers
from tests.browser.device.hosts import StaticHost
from tests.browser.device.owners import Owner
from tests.browser.device.runtime import Runtime
from tests.browser.study.test_studying import follow
from tests.programs import find

STOCK = Path(__file__).parents[1] / "client/node_modules/pyodide"
STARTS = 15
GAMES = {"ristiklappi": {"target": 3}, "rassi": {"players": 4, "limit": 20}}

# Both clocks start as the page does. The button is pressed as soon as it is there.
DEAL_AT_ONCE = """new MutationObserver(() => {
    const button = !window.pressed && document.querySelector(".offer .primary");
    if (button) requestAnimationFrame(() => button.click());
    window.pressed ||= Boolean(button);
    if (document.querySelector(".hand button")) window.done ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""
STOCK_PAGE = """<script type="module">
    new Worker("worker.js", {type: "module"}).onmessage = () => window.done = performance.now();
</script>"""
STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs";
await loadPyodide();
postMessage("booted");"""

TIME_HARD = """
import time
import pakka
from pakka import bots

def times(game):
    spent = []
    for seed in range(3):
        match, bot = pakka.new_match(game, seed=seed), bots.bot("hard", seed=seed)
        while match.turn is not None:
            view, start = match.view(match.turn), time.perf_counter()
            move = bot.choose(view)
            if len(view.legal_moves) > 1:
                spent.append(1000 * (time.perf_counter() - start))
            match = match.play(move)
    return spent
"""
WATCH_PAGE = """{
    window.tasks = [];
    window.progress = new Set();
    new PerformanceObserver(long => tasks.push(...long.getEntries().map(task => task.duration)))
        .observe({type: "longtask", buffered: true});
    new MutationObserver(() => {
        const bar = location.hash.includes("review") && document.querySelector("progress");
        if (bar) progress.add(bar.value);
    }).observe(document, {childList: true, subtree: true, attributeFilter: ["value"]});
}"""


def compressed(files: Iterable[Path]) -> int:
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def report_download(browsers: Browsers, host: StaticHost) -> None:
    page = browsers.blank()  # with no service worker, so that the host hears from the page alone
    page.route("**/assets/python-*", lambda route: route.abort())
    host.asked.clear()
    page.goto(host.url, wait_until="networkidle")
    expect(page.locator(".offer .primary").first).to_be_visible()
    paths = {host.root / urlsplit(path).path.lstrip("/") for path in host.asked}
    first = compressed(path / "index.html" if path.is_dir() else path for path in paths)
    whole = compressed(file for file in host.site.rglob("*") if file.is_file())
    print(f"Download with gzip: {whole / 1e6:.2f} MB, the start page {first / 1e3:.0f} KB")
    page.context.close()


def milliseconds_to_done(browsers: Browsers, profile: Path, url: str, script: str = "") -> float:
    """In a browser that has just been started."""
    page = browsers.with_profile(profile)
    page.add_init_script(script)
    page.goto(url)
    done = page.wait_for_function("() => window.done", polling=100).json_value()
    page.context.close()
    return done


def report_start(browsers: Browsers, host: StaticHost, folder: Path) -> None:
    stock = Path(shutil.copytree(STOCK, host.root / "stock"))
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    Owner(browsers, host.url, browsers.with_profile(folder / "app")).ready().page.context.close()
    laps = [
        (
            milliseconds_to_done(browsers, folder / "app", host.url, DEAL_AT_ONCE),
            milliseconds_to_done(browsers, folder / "stock", f"{host.origin}/stock/"),
        )
        for _ in range(1 + STARTS)
    ][1:]  # the first lap fills the caches
    ours, theirs = (median(times) for times in zip(*laps, strict=True))
    ratio = median(own / other for own, other in laps)
    print(f"To a dealt hand {ours:.0f} ms, stock Pyodide's boot {theirs:.0f} ms: {ratio:.2f}×")


def report_hard(browsers: Browsers, host: StaticHost) -> None:
    python = Runtime(browsers, host)
    python.run(TIME_HARD)
    for game in GAMES:
        first, *times = python.call("times", game)
        times.sort()
        print(
            f"hard, {len(times)} choices in {game}: median {median(times):.1f}, "
            f"p99 {times[len(times) * 99 // 100]:.1f}, worst {times[-1]:.1f} ms; "
            f"the first, which reads the weights, {first:.0f} ms"
        )


def report_tasks(page: Page, when: str) -> None:
    """The browser tells only of those that take over 50 ms."""
    tasks = page.evaluate("tasks.splice(0)")
    print(f"The page's tasks of over 50 ms {when}: {sorted(map(round, tasks)) or 'none'}")


def report_play(browsers: Browsers, host: StaticHost) -> None:
    page: Page = browsers.blank(keeps_app=True)
    page.add_init_script(WATCH_PAGE)
    me = Owner(browsers, host.url, page).ready()
    for game, rules in GAMES.items():
        player = me.deal(game, "hard", **rules)
        report_tasks(page, f"up to the first hand of {game}")
        me.button("practice.hint").tap()
        player.play_to_the_end()
        page.evaluate("progress.clear()")
        start = time.perf_counter()
        follow(me, "review.title")
        expect(page.locator(".review-totals")).to_be_visible()
        took, steps = time.perf_counter() - start, page.evaluate("progress.size")
        print(f"A review of {game}: {took:.1f} s, with {steps} steps of progress shown")
        report_tasks(page, "in its match and review")
        me.go_home()


@contextmanager
def site_and_chromium() -> Iterator[tuple[Browsers, StaticHost, Path]]:
    """With a temporary folder for profiles and files."""
    with (
        TemporaryDirectory() as folder,
        StaticHost(Path(folder, "www")) as host,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        yield Browsers(chromium), host, Path(folder)


def main() -> None:
    expect.set_options(timeout=60_000)
    with site_and_chromium() as (browsers, host, folder):
        report_download(browsers, host)
        report_start(browsers, host, folder)
        report_hard(browsers, host)
        report_play(browsers, host)


if __name__ == "__main__":
    main()
