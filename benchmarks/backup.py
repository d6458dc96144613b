"""A device's backup in Chromium: its size, and the time and memory that it takes both ways.

Run from the checkout, after `make client`: python -m benchmarks.backup [COUNT…]
"""

import asyncio
import sys
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from threading import Event, Thread
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import expect

from benchmarks.device import site_and_chromium
from pakka.service.identity import SECURE_RANDOM, new_code, new_id
from tests.browser.browsers import Browsers
from tests.browser.device.backups import backup_of
from tests.browser.device.hosts import StaticHost
from tests.browser.device.owners import Owner
from tests.device.phones import switched_on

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
        log = [[at, opened | {"share": new_id(), "code": new_code(SECURE_RANDOM)}], *rest]
        items[f"match_{number}"] = {"id": new_id(), "log": log}
    return backup_of(items)


class Cost(NamedTuple):
    cpu_seconds: float  # of all the browser's processes
    tab_megabytes: float  # the peak RSS of the largest process, which is the tab's
    browser_megabytes: float  # the peak PSS of all of them

    def __str__(self) -> str:
        return "{:.1f} s of CPU, the tab {:.0f} MB and the whole browser {:.0f} MB".format(*self)


def measured(profile: Path, work: Callable[[], object]) -> Cost:
    ours = psutil.Process().children(recursive=True)
    browser = next(each for each in ours if f"--user-data-dir={profile}" in each.cmdline())
    processes = [browser, *browser.children(recursive=True)]
    samples, done = [], Event()

    def cpu_seconds() -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in processes))

    def watch() -> None:
        while not done.wait(0.5):
            samples.append([each.memory_full_info() for each in processes])

    Thread(target=watch).start()
    start = cpu_seconds()
    try:
        work()
    finally:
        done.set()
    tab = max(each.rss for sample in samples for each in sample)
    whole = max(sum(each.pss for each in sample) for sample in samples)
    return Cost(cpu_seconds() - start, tab / 1e6, whole / 1e6)


def report(browsers: Browsers, host: StaticHost, file: Path, count: int) -> tuple[float, float]:
    """Gives the CPU time of a match in the import and in the export."""
    profile = file.with_suffix("")
    page = browsers.with_profile(profile)
    page.set_default_timeout(0)
    page.add_init_script(WATCH_PROGRESS)
    me, exported = Owner(browsers, host.url, page).ready(), {}
    lines: list[str] = []
    page.wait_for_timeout(10_000)  # for Python to start
    idle = measured(profile, lambda: page.wait_for_timeout(2000))
    importing = measured(profile, lambda: lines.extend(me.bring(file)))
    assert lines == [me.words("backup.new_matches", count=count)], lines
    steps = page.evaluate("progress.size")
    exporting = measured(profile, lambda: exported.update(me.export()))
    print(f"{count} matches, {len(exported['buffer']) / count / 1000:.1f} KB each")
    print(f"  Idle: {idle}\n  Import, in {steps} steps of progress: {importing}")
    print(f"  Export: {exporting}", flush=True)
    page.context.close()
    return importing.cpu_seconds / count, exporting.cpu_seconds / count


def main(counts: list[int]) -> None:
    matches = asyncio.run(played_matches())
    print(f"{sum(len(match['log']) for match in matches) / len(matches):.0f} log entries a match")
    expect.set_options(timeout=3_600_000)
    costs = []
    with site_and_chromium() as (browsers, host, folder):
        for count in counts:
            file = Path(folder, f"{count}.pakka")
            file.write_bytes(backup_with(matches, count))
            costs.append(report(browsers, host, file, count))
    imports, exports = (last / first for first, last in zip(costs[0], costs[-1], strict=True))
    print(f"A match's time against the first run's: import {imports:.2f}×, export {exports:.2f}×")


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]] or list(COUNTS))
