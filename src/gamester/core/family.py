"""The one way in which shared code reaches what is particular to a family of games.

A part that is left out gets a default, so every name is checked: a misspelt one would get it too.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from gamester.core.game import Game

Part = TypeVar("Part")
_FAMILIES = Path(__file__).parent.parent / "families"

# What a family's folder may hold, beside the modules that its `__init__.py` lists in `HELPERS`.
PARTS = (
    *("scene", "move_names", "terminal", "pad", "pacing", "match_length", "table", "orders"),
    *("auto_moves", "casual", "expert", "bots", "solver", "puzzles", "odds", "review"),
    *("simulation", "study", "encoding", "rule_page", "pictures", "worked_deal", "awards"),
    "second_person",
    "marks",
)
DATA = "worked_deals.toml", "counters.toml", "lessons"


def family_part(game: type[Game], module: str, default: type[Part]) -> type[Part]:
    """The subclass of `default` in `families/<game.family>/<module>`, or else `default` itself.

    The module is imported on first use, so that a short command loads only what it needs.
    """
    return cast(type[Part], _find(game.family, module, cast(type, default)))


def family_file(game: type[Game], name: str) -> Path | None:
    """The data file `families/<game.family>/<name>`, if there is one."""
    top = name.partition("/")[0]
    _check_names([top], DATA, "core.family.DATA")
    if game.family and top in _contents(game.family):
        path = _FAMILIES / game.family / name
        return path if path.is_file() else None
    return None


@cache
def _find(family: str | None, module: str, default: type) -> type:
    _check_names([module], PARTS, "core.family.PARTS")
    if not family or module not in _contents(family):
        return default
    name = f"gamester.families.{family}.{module}"
    parts = [
        member
        for member in vars(importlib.import_module(name)).values()
        if isinstance(member, type) and issubclass(member, default) and member.__module__ == name
    ]
    if len(parts) != 1:
        raise TypeError(f"{name} must hold one subclass of {default.__name__}, not {len(parts)}.")
    _check_hooks(parts[0], default)
    return parts[0]


@cache
def _contents(family: str) -> set[str]:
    package = importlib.import_module(f"gamester.families.{family}")
    folder = _FAMILIES / family
    names = {module.name for module in pkgutil.iter_modules([str(folder)])}
    names |= {path.relative_to(folder).parts[0] for path in folder.rglob("[!.]*.toml")}
    known = (*PARTS, *DATA, *getattr(package, "HELPERS", ()))
    _check_names(names, known, f"the parts of a family, or {package.__name__}.HELPERS")
    return names


def _check_hooks(part: type, base: type) -> None:
    """A base class's `hook_prefix` begins the hooks that it looks up by name."""
    prefix = getattr(base, "hook_prefix", "_")
    own = (name for name in dir(part) if not name.startswith(("_", prefix)))
    hooks = {*dir(base), *(name for each in base.__mro__ for name in inspect.get_annotations(each))}
    where = f"the hooks of {base.__name__}. Names of {part.__name__}'s own begin with “_”"
    _check_names(own, hooks, where)


def _check_names(names: Iterable[str], known: Collection[str], where: str) -> None:
    for name in sorted(names):
        if name not in known:
            [nearest] = get_close_matches(name, known, n=1, cutoff=0)
            raise TypeError(f"“{name}” is not among {where}. Did you mean “{nearest}”?")
