"""Which proxy leads to a server. Requests and the socket both take it from here, to agree."""

from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from gamester.core.errors import GamesterError, Phrase, quoted

_KINDS = ("http", "https", "socks5", "socks5h")


def proxy_for(server: str) -> str | None:
    """The system's proxy for this URL, unless the server is on this machine or its network."""
    url, proxies = urlsplit(server), getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or _is_nearby(url.hostname or "") or proxy_bypass(url.netloc):
        return None
    kind, _, place = proxy.rpartition("://")
    kind = {"": "http", "socks": "socks5h"}.get(kind.lower(), kind.lower())
    if kind not in _KINDS:
        problem = Phrase(
            "A “{kind}” proxy cannot be used. Name an HTTP or SOCKS5 one, or put the server in "
            "NO_PROXY.",
            kind=quoted(kind),
        )
        raise GamesterError("bad_proxy", problem)
    return f"{kind}://{place}"


def without_password(proxy: str) -> str:
    return proxy.partition("://")[2].rpartition("@")[2].rstrip("/")


def _is_nearby(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))
