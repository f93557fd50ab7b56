"""The server as a process: its ports, its start and its stop."""

import errno
import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.server import network as net
from gamester.server.app import create_app
from gamester.server.database import open_database
from gamester.server.guard import MOST_BYTES
from gamester.server.hall import Hall
from gamester.server.store import Store

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORTS = range(8000, 8020)


def run(
    host: str,
    port: int | None,
    public_url: str | None,
    database: str | None,
    on_ready: Callable[[str, net.Network], None],
) -> None:
    """Serve until interrupted. `on_ready` is given the URL for this machine's own browser."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    public_url = public_url and net.checked_public_url(public_url)
    with _first_free(host, USUAL_PORTS if port is None else [port]) as listener:
        server = _Server(Hall(Store(open_database(database))), listener, public_url, on_ready)
        # Thinking bots hold the interpreter for this long each time that the loop wants it.
        sys.setswitchinterval(0.001)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _first_free(host: str, ports: range | list[int]) -> socket.socket:
    for port in ports:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
        except (OSError, TypeError, ValueError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = getattr(error, "strerror", error)
                problem = Phrase(
                    "The server cannot listen at {address}: {cause}.",
                    address=quoted(f"{host}:{port}"),
                    cause=str(cause).partition(" (")[0],
                )
                raise GamesterError("bad_address", problem) from None
    problem = Phrase("Port {port} is in use. Choose another with --port.", port=ports[0])
    raise GamesterError("port_in_use", problem)


class _Server(uvicorn.Server):
    def __init__(
        self,
        hall: Hall,
        listener: socket.socket,
        public_url: str | None,
        on_ready: Callable[[str, net.Network], None],
    ) -> None:
        self._hall, self._on_ready = hall, on_ready
        self._host, self._port = listener.getsockname()[:2]
        self._lan_note = f"lan:{self._port}"
        self._doors: dict[str, uvicorn.Server] = {}
        self._everywhere = self._host in (EVERYWHERE, "::")
        self._private = net.is_loopback(self._host) and not self._everywhere
        self._network = net.Network(
            self._port,
            public_url,
            net.lan_addresses if net.is_loopback(self._host) else lambda: [self._host],
            self._listen_at if self._private else None,
        )
        super().__init__(
            uvicorn.Config(
                create_app(hall, self._network),
                lifespan="off",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                ws_max_size=MOST_BYTES,
                ws_ping_interval=10,  # which is how a phone that has lost the Wi-Fi is noticed
                ws_ping_timeout=10,
                ws_per_message_deflate=False,
                timeout_keep_alive=75,
                timeout_graceful_shutdown=5,
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # A note is left only by a server that crashed, and whose guests are trying to come back.
        reopen = await self._hall.store.note(self._lan_note) if self._private else None
        if reopen or not self._private:
            with suppress(GamesterError):
                await self._network.open(reopen)
        gc.collect()
        gc.freeze()  # so that no later collection walks the libraries
        here = "localhost" if self._host == "::" else LOOPBACK if self._everywhere else self._host
        self._on_ready(net.origin(here, self._port) + self._network.prefix, self._network)

    async def _listen_at(self, address: str) -> None:
        if address not in self._doors:
            door = uvicorn.Server(self.config)
            door.lifespan, door.server_state = self.lifespan, self.server_state
            await door.startup([_first_free(address, [self._port])])
            self._doors[address] = door
            self.servers += door.servers
        await self._hall.store.set_note(self._lan_note, address)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        with suppress(GamesterError):
            await self._hall.store.set_note(self._lan_note, None)
        await self._hall.close()
