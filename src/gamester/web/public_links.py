"""Links for other devices, and their QR codes."""

import ipaddress
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from gamester.lessons import taught_games

if TYPE_CHECKING:
    import segno


class LessonLink(NamedTuple):
    url: str
    qr: str  # a data URI


@lru_cache(maxsize=64)
def lesson_link(game: str, public_url: str | None, ending: str = "") -> LessonLink | None:
    """For printing, so only at a lasting address. It opens in the language of the phone."""
    if not public_url or is_loopback(urlsplit(public_url).hostname or ""):
        return None
    url = f"{public_url.rstrip('/')}/learn/{game}{ending}"
    return LessonLink(url, qr_data_uri(url)) if game in taught_games() else None


def is_loopback(host: str) -> bool:
    """Whether this name or address would lead a guest to their own device."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def qr_code(url: str) -> "segno.QRCode":
    import segno  # which a server for programs alone never needs

    return segno.make_qr(url, error="m")


@lru_cache(maxsize=256)
def qr_data_uri(url: str) -> str:
    """Needs no request, whose path would show a link's secret."""
    return str(qr_code(url).svg_data_uri(omitsize=True, light="#fff"))
