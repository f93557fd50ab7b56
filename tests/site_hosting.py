"""The static site, built once for all the tests and served by a plain file server."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch
from urllib.parse import quote, unquote

from joined_scripts import join_scripts
from support import made_once
from system_tools import require

from gamester.analysis.odds import Sampling
from gamester.site.builder import build_site
from gamester.site.builder.folder import files_under
from gamester.site.builder.offline import service_worker

SUB_FOLDER = "old games/карты"
# A `small_site` has only the home page, the backup page and one game's rules.
_NOT_IN_SMALL_SITE = re.compile(
    r"(^|pages/)(ru/|learn|rules/(?!comet/[^/]*$))|/(python|answers|blank)/"
    r"|/static/(board|previews|pages/(?!home|backup|reference))"
)
_PRELOAD = re.compile(rb'<link rel="modulepreload".*?>')


def rough_odds():
    """Sampling the odds is a third of a build's work, and no test reads the site's figures."""
    return patch("gamester.analysis.odds.Sampling", partial(Sampling, deals=40))


def built_site(tmp_path_factory):
    """The site's folder, which is `SUB_FOLDER` under the folder to serve."""

    def build(root):
        with rough_odds():
            assert build_site(root / SUB_FOLDER, pyodide=require("Pyodide")).compiled

    return made_once(tmp_path_factory, "static-host", build) / SUB_FOLDER


def joined_site(tmp_path_factory):
    """A copy with each page's scripts joined into one."""

    def copy(root):
        folder = shutil.copytree(built_site(tmp_path_factory), root / SUB_FOLDER)
        [build] = folder.glob("build-*")
        join_scripts(build / "static")
        for page in build.rglob("*.html"):
            page.write_bytes(_PRELOAD.sub(b"", page.read_bytes()))
        _write_service_worker(folder)

    return made_once(tmp_path_factory, "joined-host", copy) / SUB_FOLDER


def small_site(tmp_path_factory, folder=None):
    """A copy that is quick to store offline, for a test that changes files and needs no Python."""
    folder = folder or tmp_path_factory.mktemp("host") / SUB_FOLDER
    whole = joined_site(tmp_path_factory)
    for path in whole.rglob("*"):
        name = path.relative_to(whole).as_posix()
        if path.is_file() and not _NOT_IN_SMALL_SITE.search(name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, folder / name)
    _write_service_worker(folder)
    return folder


def _write_service_worker(folder):
    [build] = folder.glob("build-*")
    files = files_under(folder, "service-worker.js")
    (folder / "service-worker.js").write_bytes(service_worker(files, build.name))


def publish_next_build(folder):
    """Replaces the build with one of another name, which it gives."""
    [build] = folder.glob("build-*")
    name = f"build-{int(build.name.removeprefix('build-'), 16) + 1:012x}"
    for entry in folder.rglob("index.html"):
        entry.write_bytes(entry.read_bytes().replace(build.name.encode(), name.encode()))
    build.rename(folder / name)
    _write_service_worker(folder)
    return name


def sizes_in_archive(path):
    """By name, of the files in one of the builder's archives."""
    return dict(json.loads(gzip.decompress(path.read_bytes()).partition(b"\n")[0]))


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        if self.server.has_stopped:  # with this connection still open
            self.close_connection = True
            return
        match self.server.intercept(unquote(self.path.partition("?")[0])):
            case None:
                super().do_GET()
            case status, content_type, body:
                self.send_response(status)
                self.send_header("Content-Type", content_type)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

    def send_response(self, code, *more):
        super().send_response(code, *more)
        if code == 200:
            self.send_header("Cache-Control", "max-age=600")  # as at GitHub Pages

    def log_message(self, *_):
        pass


@contextmanager
def serve_files(site_folder, intercept=lambda path: None, at_root=False, port=0):
    """Gives the site's URL, with a last slash.

    `intercept` sees each path first. It may wait, or answer with a status, a type and a body.
    """
    root = site_folder if at_root else site_folder.parents[SUB_FOLDER.count("/")]
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=root)) as server:
        server.intercept, server.has_stopped = intercept, False
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            origin = f"http://127.0.0.1:{server.server_port}/"
            yield origin if at_root else f"{origin}{quote(SUB_FOLDER)}/"
        finally:
            server.has_stopped = True
            server.shutdown()


def site_without_node(*arguments):
    """Runs `gamester site` where there is neither Node.js nor npm."""
    program = (
        "import functools, gamester.cli, gamester.analysis.odds as odds\n"
        "odds.Sampling = functools.partial(odds.Sampling, deals=40)\n"  # as `rough_odds` does
        "gamester.cli.main()"
    )
    command = [sys.executable, "-c", program, "site", *arguments]
    environment = os.environ | {"PATH": "", "LANGUAGE": "en"}
    return subprocess.run(command, env=environment, capture_output=True, text=True)
