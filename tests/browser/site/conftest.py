import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar

import pytest


class PlainHost(SimpleHTTPRequestHandler):
    """A static host that knows few media types, and no folder's index."""

    TYPES: ClassVar = {
        "html": "text/html",
        "css": "text/css",
        "js": "text/javascript",
        "svg": "image/svg+xml",
    }

    def guess_type(self, path):
        return self.TYPES.get(path.rsplit(".", 1)[-1], "application/octet-stream")

    def do_GET(self):
        if self.server.is_down:
            self.close_connection = True
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=tmp_path)) as server:
        server.is_down = False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def site(host):
    """The folder `tmp_path / "fun"`."""
    return f"http://127.0.0.1:{host.server_port}/fun/"
