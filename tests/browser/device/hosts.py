"""A static host that knows nothing of Pakka: it serves a folder, with no headers of its own."""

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

    def log_message(self, *_):
        pass


class StaticHost:
    """`with StaticHost(folder) as host:` writes the site to a sub-path. Restarts keep the port."""

    def __init__(self, root: Path):
        self.root, self.site, self.port = root, root / SUB_PATH, 0
        self.asked = []
        self.lacks = lambda path: False
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{SUB_PATH}/"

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
