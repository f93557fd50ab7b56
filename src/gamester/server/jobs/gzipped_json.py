"""Encoding a large response in the worker, so that the event loop only passes it on."""

import gzip
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from gamester.words import words_in


def gzipped_json(function: Callable[..., Any], record: bytes, language: str, *args: Any) -> bytes:
    """The result of one of `web.replay`'s functions. `Words` is not sent between processes."""
    return gzip.compress(to_json(function(record, words_in(language), *args)), compresslevel=4)
