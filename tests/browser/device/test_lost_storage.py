"""WebKit keeps storage in its network process, which iOS ends while an app is in the background."""

import json
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest

from tests.browser.device.hosts import StaticHost
from tests.browser.drivers import undriven_webkit
from tests.browser.table.player import OFFERED
from tests.browser.test_other_engines import ONLY_ON_LINUX
from tests.servers import eventually

CHOICES = {"ristiklappi": {"pace": "instant", "rules": {"target": 1}}}
# It plays whenever the host has the file `go`, and tells the host what is on the screen.
PLAYER = f"""
localStorage.setItem("pakka.choices", {json.dumps(json.dumps(CHOICES))});
const find = selector => document.querySelector(selector);
setInterval(async () => {{
    const news = {{
        ply: find(".stage")?.dataset.ply ?? -1,
        over: Number(!!find({json.dumps(OFFERED["result"])})),
        said: find(".notices")?.innerText.trim() || find(".toast")?.innerText.trim() || "-",
    }};
    const reply = await fetch(`go?${{new URLSearchParams(news)}}`, {{cache: "no-store"}});
    const ready = find(".offline-status")?.textContent === "Ready for offline";
    const next = {json.dumps(", ".join(OFFERED[kind] for kind in ("summary", "answer", "card")))};
    if (reply.ok) find(ready ? ".offer .primary" : next)?.click();
}}, 100);
"""


def screens(host):
    return [parse_qs(urlsplit(path).query) for path in host.asked if "/go?" in path]


def shows(host, field, is_right):
    return any(is_right(int(screen[field][0])) for screen in screens(host)[-1:])


@ONLY_ON_LINUX
@pytest.mark.extended
def test_a_match_goes_on_after_webkit_has_lost_its_storage_process(tmp_path):
    with StaticHost(tmp_path / "www") as host:
        page, go = host.site / "index.html", host.site / "go"
        (host.site / "player.js").write_text(PLAYER)
        script = '<script src="player.js"></script></head>'
        page.write_text(page.read_text("utf-8").replace("</head>", script), "utf-8")
        go.touch()
        with undriven_webkit(tmp_path, host.url) as browser:
            eventually(lambda: shows(host, "ply", lambda ply: ply > 8), 90)
            go.unlink()
            ours = psutil.Process(browser.pid).children(recursive=True)
            (storage,) = (each for each in ours if each.name() == "WebKitNetworkProcess")
            assert not shows(host, "over", bool)
            storage.kill()
            eventually(lambda: not storage.is_running())
            go.touch()
            eventually(lambda: shows(host, "over", bool), 60)
    assert not any("cookies" in screen["said"][0] for screen in screens(host))
