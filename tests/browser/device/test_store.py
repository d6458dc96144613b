"""What every `Store` must do, done by the device's: its Python, its TypeScript and IndexedDB."""

import subprocess
from pathlib import Path

import pytest

from pakka.device.store import DeviceStore
from tests.service.test_store import FOR_ANY_STORE

CLIENT = Path(__file__).parents[3] / "client"


@pytest.fixture(scope="module")
def script():
    flags = ["src/workers/store.ts", "--bundle", "--global-name=store"]
    return subprocess.check_output([CLIENT / "node_modules/.bin/esbuild", *flags], cwd=CLIENT)


@pytest.mark.parametrize("check", FOR_ANY_STORE, ids=lambda check: check.__name__)
def test_the_devices_store(browsers, server, script, check):
    page = browsers.blank(bypass_csp=True)
    browsers.visit(page, f"{server.url}#/rules/rassi").add_script_tag(content=script.decode())

    async def call_store(*arguments):
        return page.evaluate("values => store.callStore(...values)", list(arguments))

    # Playwright's calls block, so the check runs to its end with no event loop.
    with pytest.raises(StopIteration):
        check(DeviceStore(call_store)).send(None)
