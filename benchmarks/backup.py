"""A device's backup in Chromium: its size, and the time and memory that it takes both ways.

Run from the checkout, after `make client`: python -m benchmarks.backup [COUNT…]
"""

import asyncio
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import psutil
from playwright.sync_api import expect, sync_playwright

from pakka.service.identity import new_id
from tests.browser.browsers import CHROMIUM_FLAGS, Browsers
from tests.browser.device.backups import backup_of
from tests.browser.device.hosts import StaticHost
from tests.browser.device.owners import Owner
from tests.device.phones import switched_on
from tests.programs import find

COUNTS = (200, 2000)
PLAYED = 10  # of each game; they are repeated under new ids, as each item is compressed alone
WATCH_PROGRESS = """{
    window.progress = new Set();
    new MutationObserver(() => progress.add(document.querySelector("dialog progress")?.value))
        .observe(document, {subtree: true, attributeFilter: ["value"]});
}"""


async def played_matches() -> list[dict[str, Any]]:
    """Whole matches by the default rules, with the uneven times that a person's moves have."""
    async with switched_on() as phone:
        for game in ("ristiklappi", "rassi") * PLAYED:
            await phone.play(await phone.deal(game), moves=10**6)
        matches: list[dict[str, Any]] = phone.matches()
    for match in matches:
        for place, row in enumerate(match["log"]):
            row[0] = round(row[0] - 86_400 + 1.7013 * place, 3)
    return matches


def backup_with(matches: list[dict[str, Any]], count: int) -> bytes:
    items = {}
    for number, match in zip(range(count), cycle(matches)):
        (at, opened), *rest = match["log"]
        log = [[at, opened | {"share": new_id()}], *rest]
        items[f"match_{number}"] = {"id": new_id(), "log": log}
    return backup_of(items)


def measured(profile: Path, work: Callable[[], object]) -> tuple[float, float]:
    """Seconds, and the most megabytes that all of the browser's processes hold (PSS)."""
    ours = psutil.Process().children(recursive=True)
    browser = next(each for each in ours if f"--user-data-dir={profile}" in each.cmdline())
    peak, done = [0], Event()

    def watch() -> None:
        while not done.wait(0.5):
            with suppress(psutil.NoSuchProcess):
                processes = [browser, *browser.children(recursive=True)]
                peak.append(sum(each.memory_full_info().pss for each in processes))

    Thread(target=watch).start()
    start = time.perf_counter()
    try:
        work()
    finally:
        done.set()
    return time.perf_counter() - start, max(peak) / 1e6


def report(browsers: Browsers, host: StaticHost, file: Path, count: int) -> tuple[float, float]:
    profile = file.with_suffix("")
    page = browsers.with_profile(profile)
    page.set_default_timeout(0)
    page.add_init_script(WATCH_PROGRESS)
    me, exported = Owner(browsers, host.url, page).ready(), {}
    lines: list[str] = []
    _, idle_memory = measured(profile, lambda: page.wait_for_timeout(5000))
    import_time, import_memory = measured(profile, lambda: lines.extend(me.bring(file)))
    assert lines == [me.words("backup.new_matches", count=count)], lines
    steps = page.evaluate("progress.size")
    export_time, export_memory = measured(profile, lambda: exported.update(me.export()))
    print(
        f"{count} matches: {len(exported['buffer']) / count / 1000:.1f} KB each. "
        f"Idle {idle_memory:.0f} MB. "
        f"Import {import_time:.0f} s and {import_memory:.0f} MB, in {steps} steps of progress. "
        f"Export {export_time:.1f} s and {export_memory:.0f} MB.",
        flush=True,
    )
    page.context.close()
    return import_time / count, export_time / count


def main(counts: list[int]) -> None:
    matches = asyncio.run(played_matches())
    print(f"{sum(len(match['log']) for match in matches) / len(matches):.0f} log entries a match")
    expect.set_options(timeout=3_600_000)
    with (
        TemporaryDirectory() as folder,
        StaticHost(Path(folder, "www")) as host,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        browsers, costs = Browsers(chromium), []
        for count in counts:
            file = Path(folder, f"{count}.pakka")
            file.write_bytes(backup_with(matches, count))
            costs.append(report(browsers, host, file, count))
    imports, exports = (last / first for first, last in zip(costs[0], costs[-1], strict=True))
    print(f"A match's time against the first run's: import {imports:.2f}×, export {exports:.2f}×")


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]] or list(COUNTS))
