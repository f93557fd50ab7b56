"""The static site, built once for all the tests and served by a plain file server."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

from system_tools import require

from gamester.site.builder import build_site

SUB_FOLDER = "old games/карты"


def built_site(tmp_path_factory):
    """The site's folder, which is `SUB_FOLDER` under the folder to serve."""
    return _build(tmp_path_factory.getbasetemp() / "static-host" / SUB_FOLDER)


@cache
def _build(folder):
    assert build_site(folder, pyodide=require("Pyodide")).compiled
    return folder


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serve_files(site_folder):
    """Gives the site's URL, with a last slash."""
    handler = partial(_QuietHandler, directory=site_folder.parents[SUB_FOLDER.count("/")])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{quote(SUB_FOLDER)}/"
        finally:
            server.shutdown()


def site_without_node(*arguments):
    """Runs `gamester site` where there is neither Node.js nor npm."""
    command = [sys.executable, "-c", "from gamester.cli import main; main()", "site", *arguments]
    environment = os.environ | {"PATH": "", "LANGUAGE": "en"}
    return subprocess.run(command, env=environment, capture_output=True, text=True)
