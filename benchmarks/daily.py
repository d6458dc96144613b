"""Whether today's deals go alike on a server and on a device, and what their grade tells.

Run from the checkout, after `make client`: python -m benchmarks.daily
"""

import argparse
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean, median_low
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import pakka
from pakka.coach.daily import PLAYER, Deals
from pakka.coach.review import joint_grade, review
from pakka.engine.record import Record
from pakka.service.study import puzzles_of
from tests.browser.browsers import CHROMIUM_FLAGS, Browsers
from tests.browser.device.hosts import StaticHost
from tests.browser.device.runtime import Runtime
from tests.coach import daily_moves
from tests.programs import find

YEAR = [date(2027, 1, 1) + timedelta(count) for count in range(365)]
GAMES = ("ristiklappi", "rassi")


def sameness() -> None:
    with (
        TemporaryDirectory() as folder,
        StaticHost(Path(folder)) as host,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        device, moves, differing = Runtime(Browsers(chromium), host), 0, []
        device.run(Path(daily_moves.__file__).read_text("utf-8"))
        for day in map(str, YEAR):
            on_server = daily_moves.moves_of_day(day)
            moves += sum(map(len, on_server))
            if device.call("moves_of_day", day) != on_server:
                differing.append(day)
    print(f"{len(YEAR)} days, {moves} moves. Days that differ: {len(differing)}", *differing)


def _played(day: date, game: str, level: str) -> Record:
    deals, bot = Deals(day, game), pakka.bot(level, seed=day.toordinal())
    position = deals.position()
    while position.turn is not None:
        if position.turn == PLAYER:
            position = deals.play(position, bot.choose(position.view(PLAYER))).after
        else:
            position = next(deals.bots_steps(position)).after
    return position.record()


def grades() -> None:
    for level in ("easy", "normal"):
        given, puzzles = [], []
        for day in YEAR:
            records = [_played(day, game, level) for game in GAMES]
            reviews = [review(record, PLAYER) for record in records]
            given.append(joint_grade(reviews))
            puzzles.append(sum(map(len, map(puzzles_of, records, reviews))))
        _, middle = median_low((each.value, each.name) for each in given if each)
        names = Counter(each and each.name for each in given)
        print(f"{level}: median grade {middle}, {fmean(puzzles):.1f} puzzles a day; {dict(names)}")


def main() -> None:
    parts = {part.__name__: part for part in (sameness, grades)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
