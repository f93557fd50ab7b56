"""A real server process on a free loopback port, for tests of any layer."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import cached_property

import httpx

# The real command, with faster clocks and with loopback addresses standing in for the LAN's.
# Its shuffles are seeded, so that no test passes or fails by the luck of the deal.
_LAUNCHER = """
import os, pathlib
from gamester.cli import main
from gamester.core import cut, deal, match, shuffling
from gamester.tables.timing import paces
cut.shuffled = deal.shuffled = match.shuffled = lambda cards, seed, name: shuffling.shuffled(
    cards, 1 if seed is None else seed, name
)
{prelude}
from gamester.server import network
for name, pace in paces.PACES.items():
    paces.PACES[name] = paces.Pace(*(seconds / {speed} for seconds in pace))
if (addresses := {addresses!r}) is not None:
    network.lan_addresses = lambda: list(addresses)
if joined := os.environ.get("JOINED_SCRIPTS"):
    from gamester.server.routes.pages import static_files
    from gamester.web.templating import TEMPLATES
    static_files.STATIC, TEMPLATES.globals["modules_of"] = pathlib.Path(joined), lambda _: []
main()
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, arguments, speed, addresses, database=None, prelude=""):
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = database or folder / "tables.db"
        self.errors = folder / "server-errors.txt"
        self.process = None
        launcher = _LAUNCHER.format(speed=speed, addresses=addresses, prelude=prelude)
        self._command = [
            *(sys.executable, "-c", launcher),
            *("serve", "--lang", "en", "--port", str(self.port), "--db", str(self.database)),
            *(str(argument).format(port=self.port) for argument in arguments),
        ]

    @cached_property
    def http(self):
        return httpx.Client(base_url=self.url, timeout=120)

    def start(self):
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                self._command,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                env=os.environ | {"PYTHONUTF8": "1"},
                # Linux shares the CPU by session, so other tests cannot starve its worker.
                start_new_session=True,
            )
        self.greeting = "".join(self.process.stdout.readline() for _ in range(3))
        assert "ready" in self.greeting, self.errors.read_text()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if http := vars(self).pop("http", None):
            http.close()
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate(timeout=30)


@contextmanager
def serve(
    folder, *arguments, speed=1, addresses=("127.0.0.2", "127.0.0.3"), database=None, prelude=""
):
    """`{port}` in an argument is filled in. `speed` divides every pause and countdown.

    `prelude` is Python for the server to run first, in which `paces` is imported.
    With `addresses` None it finds the real ones.
    """
    server = Server(folder, arguments, speed, addresses, database, prelude)
    try:
        server.start()
        yield server
    finally:
        server.stop()
    assert "Traceback" not in server.errors.read_text(), server.errors.read_text()
