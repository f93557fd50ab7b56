"""Encoding a large response in the worker, so that the event loop only passes it on."""

import gzip
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from gamester.words import words_in


def gzipped_json(
    function: Callable[..., Any], language: str | None, arguments: dict[str, Any]
) -> bytes:
    """The result of a route's function. `Words` is not sent between processes."""
    words = {"words": words_in(language)} if language else {}
    return gzip.compress(to_json(function(**arguments, **words)), compresslevel=4)
