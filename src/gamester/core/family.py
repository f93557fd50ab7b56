"""The one way in which shared code reaches what is particular to a family of games."""

import importlib
import importlib.util
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from gamester.core.game import Game

Part = TypeVar("Part")
_FAMILIES = Path(__file__).parent.parent / "families"


def family_part(game: type[Game], module: str, default: type[Part]) -> type[Part]:
    """The subclass of `default` in `families/<game.family>/<module>`, or else `default` itself.

    The module is imported on first use, so that a short command loads only what it needs.
    """
    return cast(type[Part], _find(game.family, module, cast(type, default)))


def family_file(game: type[Game], name: str) -> Path | None:
    """The data file `families/<game.family>/<name>`, if there is one."""
    if game.family and (path := _FAMILIES / game.family / name).is_file():
        return path
    return None


@cache
def _find(family: str | None, module: str, default: type) -> type:
    package = f"gamester.families.{family}"
    name = f"{package}.{module}"
    if not (family and importlib.util.find_spec(package) and importlib.util.find_spec(name)):
        return default
    [part] = (
        member
        for member in vars(importlib.import_module(name)).values()
        if isinstance(member, type) and issubclass(member, default) and member.__module__ == name
    )
    return part
