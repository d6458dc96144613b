"""A static host that knows nothing of Pakka: it serves a folder, with no headers of its own."""

import math
import os
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from pakka.server.site import write_site

SUB_PATH = "mummo/kortit"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.host.asked.append(self.path)
        if self.server.host.lacks(self.path):
            self.send_error(404)
        else:
            super().do_GET()

    def copyfile(self, source, target):
        while piece := source.read(64 * 1024):
            target.write(piece)
            time.sleep(len(piece) / self.server.host.bytes_a_second)

    def log_message(self, *_):
        pass


class StaticHost:
    """`with StaticHost(folder) as host:` writes the site to a sub-path. Restarts keep the port."""

    def __init__(self, root: Path):
        self.root, self.site, self.port = root, root / SUB_PATH, 0
        self.asked = []
        self.lacks = lambda path: False
        self.bytes_a_second = math.inf
        self._server = None

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return f"{self.origin}/{SUB_PATH}/"

    def publish_update(self) -> str:
        """The same app as a later version, whose main script has a new name. Gives that name."""
        (script,) = self.site.glob("assets/main-*.js")
        later = script.rename(script.with_name("main-LATER.js"))
        for file in (self.site / "index.html", self.site / "sw.js"):
            text = file.read_text("utf-8").replace(script.name, later.name)
            file.write_text(text.replace('revision:"', 'revision:"later'), "utf-8")
            os.utime(file, (time.time() + 5,) * 2)  # HTTP's dates have whole seconds only
        return later.name

    def start(self):
        handler = partial(_Handler, directory=self.root)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self._server.host, self.port = self, self._server.server_port
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        write_site(self.site)
        return self.start()

    def __exit__(self, *_):
        self.stop()
