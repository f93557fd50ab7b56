"""Checking `Host` and `Origin`, so that no other site can act through a guest's browser."""

import socket
from collections.abc import Awaitable, Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send

from gamester.core.errors import Phrase, quoted
from gamester.server.http.client_address import Headers
from gamester.server.http.request_info import info_of
from gamester.server.http.request_kinds import HEALTH
from gamester.server.network import Network
from gamester.tables.errors import Refusal
from gamester.web.public_links import is_loopback

# Where home networks name their machines. No site on the internet can have a name there.
_HOME_ZONES = ("", "local", "lan", "home", "localdomain", "internal", "home.arpa", "fritz.box")
_USUAL_PORTS = {"http": 80, "https": 443}
_MOST_REMEMBERED = 100


class TrustedHosts:
    def __init__(self, network: Network, names: Iterable[str]) -> None:
        self._network = network
        self._machine = socket.gethostname().lower()
        self._names = {_name_in(name) for name in (*names, self._machine)}
        self._accepted: set[bytes] = set()
        self._public_site = None
        if network.public_url:
            url, name = urlsplit(network.public_url), _name_in(network.public_url)
            self._names.add(name)
            port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
            self._public_site = (f"[{name}]{port}" if ":" in name else name + port).encode()

    def check_host(self, headers: Headers) -> None:
        """Any site can point a name of its own at this machine, and then pass for one of ours."""
        host = headers.get(b"host")
        if host is None or host in self._accepted:
            return
        typed = host.decode("latin-1")
        if "@" in typed or "/" in typed or not self._is_ours(_name_in(typed)):
            problem = Phrase(
                "This server does not answer to “{name}”. Its owner can allow that name with "
                "--public-url or --allow-host.",
                name=quoted(typed),
            )
            raise Refusal("foreign_origin", problem)
        if len(self._accepted) < _MOST_REMEMBERED:
            self._accepted.add(host)

    def _is_ours(self, name: str) -> bool:
        if not name:
            return False
        if name in self._names or is_loopback(name) or _is_address(name):
            return True
        label, _, zone = name.partition(".")
        guests_are_in = self._network.address is not None
        return zone in _HOME_ZONES and (guests_are_in or label == self._machine.partition(".")[0])

    def check_origin(self, headers: Headers) -> None:
        if (origin := headers.get(b"origin")) is not None:
            site = origin.lower().partition(b"://")[2]
            ours = bool(site) and site in (headers.get(b"host", b"").lower(), self._public_site)
        else:  # a picture or a script on another site comes with no origin
            elsewhere = headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site")
            ours = not elsewhere or headers.get(b"sec-fetch-dest") == b"document"
        if not ours:
            raise Refusal("foreign_origin", Phrase("Another site's page cannot act at this table."))


class TrustedHostMiddleware:
    def __init__(self, app: ASGIApp, hosts: TrustedHosts) -> None:
        self.app, self._hosts = app, hosts

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] != "lifespan":
            kind, code, _, headers = info_of(scope)
            if kind is not HEALTH:  # which monitors ask for by any name
                self._hosts.check_host(headers)
            if kind.is_data or code or scope["method"] != "GET":
                self._hosts.check_origin(headers)
        return self.app(scope, receive, send)


def _name_in(place: str) -> str:
    """The name in a URL or a `Host`, as browsers send it; empty if there is none."""
    try:
        name = urlsplit(place if "://" in place else f"//{place}").hostname or ""
        return name.removesuffix(".").encode("idna").decode()
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
