"""The server as a process: its ports, its start and its stop."""

import asyncio
import errno
import gc
import logging
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager, suppress
from functools import partial
from types import FrameType

import uvicorn

from gamester import __version__
from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.routing import MOST_BYTES
from gamester.server import network as net
from gamester.server.app import create_app
from gamester.server.http.slow_requests import SlowRequestGuard
from gamester.server.jobs.bot_threads import BotThreads
from gamester.server.logs import start_logging
from gamester.server.services import Services
from gamester.server.settings import EVERYWHERE, LOOPBACK, Settings
from gamester.server.storage.database import open_database
from gamester.server.storage.lock import sole_server
from gamester.server.storage.owners import ServerAddress, record_address
from gamester.server.storage.store import SqlStore
from gamester.tables.log.clock import Clock
from gamester.web.public_links import is_loopback

log = logging.getLogger("gamester")
USUAL_PORTS = range(8000, 8020)
GRACE_SECONDS = 7  # long enough for a write to wait behind one that fails, and fail too
_STALLED_MS = 30_000
_ENOUGH_FILES = 65_536


def run(settings: Settings, on_ready: Callable[[str, net.Network], None]) -> None:
    """Serve until interrupted. `on_ready` is given the URL for this machine's own browser."""
    start_logging(settings.log_level)
    _allow_many_sockets()
    ports = USUAL_PORTS if settings.port is None else [settings.port]
    with _first_free(settings.host, ports) as listener, sole_server(settings.database) as publish:

        def ready(url: str, network: net.Network) -> None:
            publish(url)
            on_ready(url, network)

        server = _Server(listener, settings, ready)
        # A thread holds the interpreter for this long each time that the loop wants it.
        sys.setswitchinterval(0.001)
        # uvicorn raises the signal again once it has stopped. Either one is then a plain exit.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        # Closing the terminal is a stop and not a crash, unless `nohup` has said to ignore it.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        with suppress(KeyboardInterrupt):
            server.run([listener])
    for worker in multiprocessing.active_children():  # or the exit would wait for its job's end
        worker.kill()


def _event_loop() -> str:
    """Neither of asyncio's own loops will do on Windows.

    The proactor closes the listener when one phone gives up while connecting (CPython issue
    93821), and the selector fails past 512 sockets.
    """
    return "winloop:new_event_loop" if sys.platform == "win32" else "auto"


def _allow_many_sockets() -> None:
    """A process starts with room for 1,024 open files, and on macOS for 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _ENOUGH_FILES if most == resource.RLIM_INFINITY else min(most, _ENOUGH_FILES)
        if 0 < now < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _first_free(host: str, ports: range | list[int]) -> socket.socket:
    for port in ports:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server(
                (host, port), family=family, dualstack_ipv6=host == "::"
            )
        except (OSError, TypeError, ValueError) as error:
            number = getattr(error, "errno", None)
            reserved = number == errno.EACCES and len(ports) > 1  # as Windows does for Hyper-V
            if number != errno.EADDRINUSE and not reserved:
                cause = getattr(error, "strerror", error)
                problem = Phrase(
                    "The server cannot listen at {address}: {cause}.",
                    address=quoted(f"{host}:{port}"),
                    cause=str(cause).partition(" (")[0],
                )
                raise GamesterError("bad_address", problem) from None
        else:
            # Connections inherit this, whichever event loop takes them.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # Closing a connection waits for its reader, which may have stalled for good.
            if hasattr(socket, "TCP_USER_TIMEOUT"):
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MS)
            return listener
    problem = Phrase("Port {port} is in use. Choose another with --port.", port=ports[0])
    raise GamesterError("port_in_use", problem)


class _Server(uvicorn.Server):
    def __init__(
        self,
        listener: socket.socket,
        settings: Settings,
        on_ready: Callable[[str, net.Network], None],
    ) -> None:
        self._on_ready = on_ready
        self._host, self._port = listener.getsockname()[:2]
        self._lan_note = f"lan:{self._port}"
        self._lan_servers: dict[str, tuple[uvicorn.Server, asyncio.Task[None]]] = {}
        self._everywhere = self._host in (EVERYWHERE, "::")
        self._private = is_loopback(self._host) and not self._everywhere
        self._network = net.Network(
            self._port,
            settings.public_url,
            net.lan_addresses if is_loopback(self._host) else lambda: [self._host],
            self._listen_at if self._private else None,
            net.local_name(),
        )
        here = "localhost" if self._host == "::" else LOOPBACK if self._everywhere else self._host
        self._local_url = net.origin(here, self._port) + self._network.prefix
        store = SqlStore(open_database(settings.database))
        self._services = Services(settings, store, self._network, Clock(), BotThreads())
        super().__init__(
            uvicorn.Config(
                create_app(self._services),
                loop=_event_loop(),
                http=SlowRequestGuard,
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
                timeout_graceful_shutdown=GRACE_SECONDS,
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.start()
        await super().startup(sockets)
        # A note is left only by a server that crashed, and whose guests are trying to come back.
        reopen = await self._services.store.note(self._lan_note) if self._private else None
        with suppress(GamesterError):  # this machine is no longer on that network, or on any
            if not self._private:
                await self._network.open()
            for choice in (reopen or "").split():
                await self._network.open(choice)
        with suppress(GamesterError):  # a full disk, which the store has logged
            await self._record_address(self._network.base_url)
        gc.collect()
        gc.freeze()  # so that no later collection walks the libraries
        log.info("Gamester %s is listening at %s", __version__, net.origin(self._host, self._port))
        self._on_ready(self._local_url, self._network)

    async def _listen_at(self, address: str, chosen: str) -> None:
        if address not in self._lan_servers:
            listener, extra = _first_free(address, [self._port]), _LanServer(self.config)
            self._lan_servers[address] = extra, asyncio.create_task(extra.serve([listener]))
            log.info("Guests are let in at %s", net.origin(address, self._port))
        note = address if chosen == address else f"{address} {chosen}"
        await self._services.store.set_note(self._lan_note, note)
        await self._record_address(net.origin(chosen, self._port) + self._network.prefix)

    async def _record_address(self, lan_url: str | None) -> None:
        """For `gamester owner`, which has only the database to go by."""
        settings = self._services.settings
        url = settings.public_url or lan_url or self._local_url
        address = ServerAddress(url, self._local_url, settings.is_public)
        await self._services.store.run(partial(record_address, address=address))

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self._stop_lan_servers()

    def _stop_lan_servers(self) -> None:
        for extra, _ in self._lan_servers.values():
            extra.should_exit, extra.force_exit = True, self.force_exit

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("Stopping")
        await super().shutdown(sockets)
        self._stop_lan_servers()  # one may have been started by a request that was in hand
        await asyncio.gather(*(serving for _, serving in self._lan_servers.values()))
        with suppress(GamesterError):
            await self._services.store.set_note(self._lan_note, None)
        await self._services.close()
        log.info("Stopped")


class _LanServer(uvicorn.Server):
    """The same application at one more address. The first server takes the signals for all."""

    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        yield
