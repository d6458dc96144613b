"""Firefox and WebKit as a system has them, which Playwright cannot drive: it needs its own builds.

Firefox speaks WebDriver BiDi, and WebKit the classic WebDriver.
"""

import base64
import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count, cycle

import httpx
from websockets.sync.client import connect

from tests.programs import find
from tests.servers import eventually, free_port, listens

FIREFOX_SETTINGS = {
    "network.dns.disabled": True,  # so that it reaches nothing but our address
    "network.proxy.type": 0,
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
}
# WebKit would otherwise draw through an emulated GPU, which is slow.
WITHOUT_GPU = ("WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1")
_NOTE_ERRORS = """window.errors = [];
    addEventListener("error", event => errors.push(event.message));
    addEventListener("unhandledrejection", event => errors.push(`${event.reason}`))"""
_CENTRE = """{
    const target = document.querySelector(SELECTOR);
    target?.scrollIntoView({block: "nearest"});
    const box = target?.getBoundingClientRect();
    return box && {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)};
}"""


class Driver:
    """What a subclass's `go`, `evaluate` and `perform` are enough for."""

    _nudges = cycle((-11, 11))  # px; quick clicks on one spot would count as a double click

    def open(self, url):
        self.go(url)
        self.evaluate(f"(() => {{ {_NOTE_ERRORS} }})()")

    def has(self, selector):
        return self.evaluate(f"!!document.querySelector({json.dumps(selector)})")

    def click(self, selector):
        """With the real pointer, once there is something to click."""
        script = f"(() => {_CENTRE.replace('SELECTOR', json.dumps(selector))})()"
        place = eventually(lambda: self.evaluate(script), seconds=60)
        place["x"] += next(self._nudges)
        buttons = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", **place}, *buttons]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox(Driver):
    def __init__(self, socket):
        self._socket, self._numbers = socket, count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def _send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(timeout=60))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, script):
        reply = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({script}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, actions):
        self._send("input.performActions", context=self._tab, actions=actions)

    def screenshot(self):
        reply = self._send("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(reply["data"])


class WebKit(Driver):
    def __init__(self, http):
        self._http, self._session = http, "/session"
        self._session += "/" + self._send("POST", "", capabilities={})["sessionId"]

    def _send(self, method, path, **body):
        reply = self._http.request(method, self._session + path, json=body or None)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def go(self, url):
        self._send("POST", "/url", url=url)

    def evaluate(self, script):
        return self._send("POST", "/execute/sync", script=f"return {script}", args=[])

    def perform(self, actions):
        self._send("POST", "/actions", actions=actions)

    def screenshot(self):
        return base64.b64decode(self._send("GET", "/screenshot"))


@contextmanager
def _running(command, folder, port=None):
    """A program with its home in `folder`, once it listens on `port`. Its children end with it."""
    env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    with (folder / "output").open("wb") as log:
        process = subprocess.Popen(
            command, env=env | {"HOME": str(folder)}, stdout=log, stderr=log, start_new_session=True
        )
    try:
        eventually(lambda: port is None or listens(port), seconds=60)
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder, more_settings=()):
    chosen = [*FIREFOX_SETTINGS.items(), *more_settings]
    settings = (f"user_pref({json.dumps(each)[1:-1]});" for each in chosen)
    (folder / "user.js").write_text("\n".join(settings))
    port = free_port()
    flags = ["--headless", "--profile", folder, "--remote-debugging-port", str(port)]
    with (
        _running([find("firefox"), *flags], folder, port),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket,
    ):
        yield Firefox(socket)


@contextmanager
def webkit(folder):
    port = free_port()
    driver = ["env", *WITHOUT_GPU, find("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"]
    with (
        _running([find("xvfb-run"), "--auto-servernum", *driver], folder, port),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
    ):
        yield WebKit(http)


def undriven_webkit(folder, url):
    """It stores on disk, as it does not under WebDriver, whose session also ends with any crash."""
    browser = ["env", *WITHOUT_GPU, find("MiniBrowser"), url]
    return _running([find("xvfb-run"), "--auto-servernum", *browser], folder)
