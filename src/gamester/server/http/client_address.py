"""Where a request came from: the server's own machine, or an address that limits apply to."""

import logging
from collections.abc import Mapping
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection
from starlette.types import Scope

from gamester.server.settings import Networks, Settings

log = logging.getLogger("gamester")
Headers = Mapping[bytes, bytes]
LOOPBACKS: Networks = ip_network("127.0.0.0/8"), ip_network("::1")
_OWN_NAMES = ("localhost", "127.0.0.1", "::1")
_FORWARDING = frozenset(
    b"forwarded via x-forwarded-for x-forwarded-host x-forwarded-proto x-forwarded-port "
    b"x-forwarded-prefix x-real-ip x-client-ip cf-connecting-ip true-client-ip".split()
)


@lru_cache(4096)
def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@lru_cache(4096)
def _limit_key(text: str) -> str:
    """One home is given a whole /64 of IPv6, so that counts as one address."""
    address = _address(text)
    if isinstance(address, IPv6Address):
        return str(ip_network((address.packed, 64), strict=False))
    return str(address or text)


@lru_cache(4096)
def _is_loopback(text: str) -> bool:
    return _is_among(text, LOOPBACKS)


def _is_among(text: str, networks: Networks) -> bool:
    address = _address(text)
    return address is not None and any(address in network for network in networks)


def peer_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def is_directly_from(connection: HTTPConnection, networks: Networks) -> bool:
    direct = _FORWARDING.isdisjoint(dict(connection.scope["headers"]))
    return direct and _is_among(peer_of(connection.scope), networks)


def is_from_this_machine(connection: HTTPConnection) -> bool:
    """Never so at a public server, where a tunnel's guests come from loopback too.

    Nor through a proxy, nor from a page whose own name merely points at loopback.
    """
    settings: Settings = connection.app.state.services.settings
    direct = not settings.is_public and is_directly_from(connection, LOOPBACKS)
    return direct and connection.url.hostname in _OWN_NAMES


class ClientAddresses:
    def __init__(self, settings: Settings) -> None:
        self._is_proxy = lru_cache(4096)(lambda text: _is_among(text, settings.proxies))
        self._is_public = settings.is_public
        self._warned = False

    def address_of(self, scope: Scope, headers: Headers) -> str | None:
        """None for a direct client on loopback, unless the server is public."""
        client = peer_of(scope)
        if _FORWARDING.isdisjoint(headers):
            return None if _is_loopback(client) and not self._is_public else _limit_key(client)
        if self._is_proxy(client):
            values = (value for name, value in scope["headers"] if name == b"x-forwarded-for")
            # Each proxy adds its caller at the end. What comes before that is the caller's word.
            for hop in reversed(b",".join(values).decode("latin-1").split(",")):
                if not _address(hop := _without_port(hop.strip()[:64])):
                    break
                client = hop
                if not self._is_proxy(client):
                    break
        elif not self._warned:
            self._warned = True
            log.warning(
                "%s forwards requests, which all count as its own. If it is your proxy, name it "
                "with --proxy.",
                client,
            )
        return _limit_key(client)


def _without_port(hop: str) -> str:
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop
