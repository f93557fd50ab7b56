"""Where guests can reach this server: its addresses, and the invitation's URL."""

import ipaddress
import re
import socket
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

import ifaddr

from gamester.core.errors import BadOption, Phrase, quoted
from gamester.tables.errors import bad_request
from gamester.web.public_links import is_loopback

# Adapters that lead to containers, virtual machines or VPNs, on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vnic|vbox|tun|tap|utun|wg|zt)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|tailscale|wintun|zerotier",
    re.IGNORECASE,
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest to be the home network first."""
    found = {
        each.ip: bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not is_loopback(each.ip)
        and not ipaddress.ip_address(each.ip).is_link_local
    }
    return sorted(found, key=lambda address: (found[address], not address.startswith("192.168.")))


def local_name() -> str | None:
    """The name that this machine answers to by multicast DNS, if it can go in a link."""
    label = socket.gethostname().partition(".")[0].lower()
    return f"{label}.local" if re.fullmatch("[a-z0-9-]+", label) and label != "localhost" else None


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def checked_public_url(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        fits = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        fits = False
    if not fits or parts.query or parts.fragment or "@" in parts.netloc:
        problem = Phrase(
            "“{url}” is not an address such as https://example.org/games/.", url=quoted(typed)
        )
        raise BadOption("bad_option", problem)
    return parts.geturl().rstrip("/")


class Network:
    def __init__(
        self,
        port: int,
        public_url: str | None = None,
        addresses: Callable[[], list[str]] = list,
        listen: Callable[[str, str], Awaitable[None]] | None = None,
        name: str | None = None,
    ) -> None:
        """The host chooses what links hold from `addresses` and this machine's `name`.

        `listen` starts to serve on an address, and is also told what was chosen.
        """
        self.port = port
        self.public_url = public_url
        self.prefix = urlsplit(public_url or "").path
        self.address: str | None = None  # as links have it, so it may be the name
        self.addresses = addresses()
        self._find_addresses = addresses
        self._listen = listen
        self._name = name
        self._ip_address: str | None = None

    @property
    def choices(self) -> list[str]:
        return [*self.addresses, self._name] if self._name and self.addresses else self.addresses

    @property
    def base_url(self) -> str | None:
        """What to tell guests. None while only this machine can reach the server."""
        if self.public_url and not is_loopback(urlsplit(self.public_url).hostname or ""):
            return self.public_url
        return self.address and origin(self.address, self.port) + self.prefix

    def base_url_for_links(self, reached_at: str) -> str | None:
        """For a page that was asked for by this host name. None if its own address is the best."""
        is_public = self.base_url == self.public_url
        return self.base_url if is_public or is_loopback(reached_at) else None

    def invitation(self, code: str) -> str | None:
        base = self.base_url
        return base and f"{base}/t/{code}"

    async def open(self, address: str | None = None) -> None:
        """Let guests in at one of the `choices`, or at the likeliest."""
        self.addresses = self._find_addresses()  # the Wi-Fi may have come up since the start
        if not self.addresses:
            raise bad_request(Phrase("This computer is on no network. Connect it to the Wi-Fi."))
        address = address or self.addresses[0]
        if address not in self.choices:
            problem = Phrase("“{address}” is not this computer's address.", address=quoted(address))
            raise bad_request(problem)
        ip_address = next(
            each for each in (address, self._ip_address, *self.addresses) if each in self.addresses
        )
        if self._listen:
            await self._listen(ip_address, address)
        self.address, self._ip_address = address, ip_address
