"""The static site, built once for all the tests and served by a plain file server."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

from filelock import FileLock
from system_tools import require

from gamester.site.builder import build_site, write_site
from gamester.site.builder.folder import files_under

SUB_FOLDER = "old games/карты"


def built_site(tmp_path_factory):
    """The site's folder, which is `SUB_FOLDER` under the folder to serve."""
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent  # which the workers share
    folder = run / "static-host" / SUB_FOLDER
    with FileLock(run / "static-host.lock"):
        if not (folder / "service-worker.js").exists():  # the last file to be written
            assert build_site(folder, pyodide=require("Pyodide")).compiled
    return folder


def copy_of_site(tmp_path_factory):
    """For a test that changes the host's files."""
    folder = tmp_path_factory.mktemp("host") / SUB_FOLDER
    return shutil.copytree(built_site(tmp_path_factory), folder)


def publish_next_build(folder):
    """Replaces the build with one that differs by a file, and gives its name."""
    [python] = folder.glob("build-*/python")
    return write_site(folder, files_under(python) | {"previous.txt": python.parent.name.encode()})


class _QuietHandler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, max_age, **more):
        self._max_age = max_age
        super().__init__(*arguments, **more)

    def end_headers(self):
        if self._max_age:
            self.send_header("Cache-Control", f"max-age={self._max_age}")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serve_files(site_folder, max_age=None):
    """Gives the site's URL, with a last slash. GitHub Pages has a `max_age` of 600 seconds."""
    root = site_folder.parents[SUB_FOLDER.count("/")]
    handler = partial(_QuietHandler, directory=root, max_age=max_age)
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
