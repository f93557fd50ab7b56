"""What an operator can set, and the reading of it from flags and variables."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import NamedTuple

from gamester.core.errors import BadOption, Phrase, quoted, with_suggestion
from gamester.core.names import slug
from gamester.tables.tokens import SHORTEST_CODE

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
Networks = tuple[IPv4Network | IPv6Network, ...]
PUBLIC_CODE_LENGTH = 6
MINUTE, HOUR = 60, 3600


class Limit(NamedTuple):
    most: int
    seconds: int = 0  # or, with none, at one time


# For one address, unless the name says otherwise. A party of 100 fits well inside each.
LIMITS = {
    "requests": Limit(20_000, MINUTE),
    "pages": Limit(1_500, MINUTE),
    "moves": Limit(3_000, MINUTE),
    "tables": Limit(300, HOUR),
    "joins": Limit(1_000, HOUR),
    "code-guesses": Limit(120, 10 * MINUTE),
    "key-guesses": Limit(120, 10 * MINUTE),
    "hints": Limit(600, MINUTE),
    "uploads": Limit(600, MINUTE),
    "uploads-at-once": Limit(12),
    "study": Limit(1_500, MINUTE),
    "rule-seconds": Limit(20, MINUTE),
    "connections": Limit(1_500, MINUTE),
    "sockets": Limit(400),
    "socket-messages": Limit(120, MINUTE),
    "server-sockets": Limit(10_000),
    "server-tables": Limit(10_000),
}


@dataclass(frozen=True)
class Settings:
    host: str = LOOPBACK
    port: int | None = None
    public_url: str | None = None
    database: str | None = None
    proxies: Networks = ()
    names: tuple[str, ...] = ()
    metrics_from: Networks = ()
    limits: Mapping[str, Limit] = field(default_factory=LIMITS.copy)
    log_level: str | None = None
    keep_days: int = 0  # for ever
    allow_keeping: bool = False  # by any host, and not only by the owner
    code_length: int | None = None

    @property
    def is_public(self) -> bool:
        """Whether guests may come through a proxy or a tunnel, and so seem to be on loopback."""
        return bool(self.public_url or self.proxies)

    @property
    def new_code_length(self) -> int:
        return self.code_length or (PUBLIC_CODE_LENGTH if self.is_public else SHORTEST_CODE)


def listed(typed: Iterable[str] | None) -> tuple[str, ...]:
    """The items of a flag that may be repeated, or may hold several with commas between."""
    return tuple(" ".join(typed or ()).replace(",", " ").split())


def read_networks(typed: Iterable[str] | None) -> Networks:
    networks = []
    for item in listed(typed):
        try:
            networks.append(ip_network(item, strict=False))
        except ValueError:
            problem = Phrase(
                "“{address}” is not an address such as 127.0.0.1 or 10.0.0.0/8.",
                address=quoted(item),
            )
            raise BadOption("bad_option", problem) from None
    return tuple(networks)


def read_limits(typed: Iterable[str] | None) -> dict[str, Limit]:
    limits = LIMITS.copy()
    for item in listed(typed):
        name, _, most = item.partition("=")
        if (name := slug(name)) not in limits:
            problem = Phrase("There is no limit “{name}”.", name=quoted(name))
            raise BadOption("bad_option", with_suggestion(problem, name, limits))
        if not most.isdecimal() or len(most) > 12:
            problem = Phrase("A limit takes a whole number, as in {name}=500.", name=name)
            raise BadOption("bad_option", problem)
        limits[name] = limits[name]._replace(most=int(most))
    return limits
