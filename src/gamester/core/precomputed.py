"""Results that the static site's builder works out, so that a browser need not."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
Key = tuple[str, ...]

RESULTS: dict[Key, Any] = {}  # empty, except on the static site


def key_of(function: Callable[..., Any], *arguments: str) -> Key:
    return function.__module__, function.__name__, *arguments


def precomputed(function: Function) -> Function:
    """`functools.cache` for a function of strings, which looks in `RESULTS` first.

    `site/builder/python_bundle.py` lists the calls to make.
    """

    @cache
    @wraps(function)
    def look_up(*arguments: str) -> Any:
        key = key_of(function, *arguments)
        return RESULTS[key] if key in RESULTS else function(*arguments)

    return cast(Function, look_up)
