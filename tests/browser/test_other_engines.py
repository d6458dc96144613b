"""Short matches in Firefox and WebKit. Every other browser test runs in Chromium."""

import json
import sys

import pytest

from tests.browser.drivers import firefox, webkit
from tests.browser.table.player import FIND_OFFER, OFFERED
from tests.browser.table.sitting import OWN_DEVICE, link
from tests.browser.table.test_whole_matches import SHORT
from tests.servers import Person, eventually

ONLY_ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is for Linux")
CLIPPED = "[...document.querySelectorAll('select')].some(s => s.scrollWidth > s.clientWidth)"


def play_until(browser, *wanted):
    """Click what the table offers, until that is one of `wanted`."""
    find_offer = f"({FIND_OFFER})({json.dumps(OFFERED)})"
    while (offer := eventually(lambda: browser.evaluate(find_offer), 60)) not in wanted:
        browser.click(OFFERED[offer])


@pytest.mark.parametrize("engine", [firefox, pytest.param(webkit, marks=ONLY_ON_LINUX)])
@pytest.mark.extended
def test_a_short_match_of_each_game(server, tmp_path, engine):
    with engine(tmp_path) as browser:
        person = Person(server)
        for game, rules in SHORT.items():
            browser.open(link(person.create(game, rules=rules)))
            if game == next(iter(SHORT)):
                browser.click(OWN_DEVICE)
            eventually(lambda: browser.has(".lobby-seats select"))
            assert not browser.evaluate(CLIPPED)
            browser.click(".start-bar button")
            play_until(browser, "result")
            assert person.state()["status"] == "over"
            assert browser.evaluate("errors") == []
