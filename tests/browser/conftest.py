import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.browsers import CHROMIUM_FLAGS, LAN_HOSTS, Browsers
from tests.programs import find
from tests.servers import Server

expect.set_options(timeout=20_000)


# Not for the whole session: Playwright's event loop would stop other tests from running theirs.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find("chromium"), args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    names = [flag for host in LAN_HOSTS for flag in ("--allow-host", host)]
    with Server(tmp_path_factory.mktemp("server") / "pakka.db", *names) as running:
        yield running


@pytest.fixture
def browsers(chromium):
    """Opens pages, and fails the test on a console error or a request outside our origin (N4)."""
    opened = Browsers(chromium)
    yield opened
    faults = opened.faults()
    for context in opened.contexts:
        context.close()
    assert faults == []
