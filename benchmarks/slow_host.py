"""A static host that gzips, at the far end of a phone's link.

The limit is here, since a browser's own would give the page and each worker a link apiece.
"""

import gzip
import mimetypes
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

BYTES_A_SECOND = 9e6 / 8
ROUND_TRIP = 0.06
CHUNK = 16_000


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        time.sleep(ROUND_TRIP)  # to connect
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)[1:]
        name = f"{path}index.html" if path.endswith("/") or not path else path
        body = self.server.gzipped.get(name)
        time.sleep(ROUND_TRIP)
        if body is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header(
            "Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream"
        )
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")  # as at GitHub Pages
        self.end_headers()
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            self.server.wait_for_link(len(chunk) + (0 if start else 200))  # with the headers
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


class SlowHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.sent = f"http://127.0.0.1:{self.server_port}/", 0
        self.gzipped = {
            path.relative_to(folder).as_posix(): gzip.compress(path.read_bytes(), 6)
            for path in folder.rglob("*")
            if path.is_file()
        }
        self._free_at, self._lock = 0.0, threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def wait_for_link(self, size):
        with self._lock:
            # A thread that wakes late does not leave the link idle.
            start = max(self._free_at, time.monotonic() - 0.005)
            self._free_at = done = start + size / BYTES_A_SECOND
            self.sent += size
        time.sleep(max(0, done - time.monotonic()))

    def wait_until_idle(self):
        while time.monotonic() < self._free_at + 3 * ROUND_TRIP:
            time.sleep(ROUND_TRIP)
