"""What search engines and messengers read of a page: its addresses, and its preview picture."""

from typing import NamedTuple

from gamester.web.assets import STATIC
from gamester.words import LANGUAGES
from gamester.words.phrases import SOURCE_LANGUAGE

PREVIEW_SIZE = 1200, 630
DEFAULT_PREVIEW = "gamester"
# The pages under this path have an address in each language.
TRANSLATED_PATH = "/rules"
# What comes before a path, by language.
LANGUAGE_PREFIXES = {each: "" if each == SOURCE_LANGUAGE else f"/{each}" for each in LANGUAGES}


class Head(NamedTuple):
    addresses: dict[str, str]  # by language; empty for a page that has one address for all
    preview: str
    preview_size: tuple[int, int] = PREVIEW_SIZE


def page_head(address: str, game: str, base_url: str) -> Head:
    """`address` is the page's own in English, or empty. An added game gets the default picture."""
    picture = game if (STATIC / "previews" / f"{game}.jpg").is_file() else DEFAULT_PREVIEW
    addresses = {each: base_url + prefix + address for each, prefix in LANGUAGE_PREFIXES.items()}
    return Head(addresses if address else {}, f"{base_url}/static/previews/{picture}.jpg")


def split_language(path: str) -> tuple[str | None, str]:
    """The language that a path names, if any, and the path without it."""
    for language, prefix in LANGUAGE_PREFIXES.items():
        if prefix and path.startswith(prefix + TRANSLATED_PATH):
            return language, path.removeprefix(prefix)
    return None, path
