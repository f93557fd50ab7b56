"""Modules that a first table does not need begin as empty files, and come with a later download.

The empty files keep a package's listing whole, by which games and their parts are found.
"""

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType


class _Finder:
    def __init__(self, unpack_rest: Callable[[], None]) -> None:
        self._unpack_rest = unpack_rest

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if (
            spec
            and spec.origin
            and spec.origin.endswith(".pyc")
            and not os.stat(spec.origin).st_size
        ):
            self._unpack_rest()
        return spec


def fetch_on_import(unpack_rest: Callable[[], None]) -> None:
    """`unpack_rest` fills in all the empty files, and waits for their download if it must."""
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder(unpack_rest))
