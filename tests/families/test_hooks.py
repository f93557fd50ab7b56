"""A misspelt family, part or hook is an error, where it would otherwise get a default."""

import importlib
import itertools
import re

import pytest
from support import ROOT

import gamester.families
from gamester.catalogue import all_family_parts
from gamester.core import family
from gamester.core.family import PARTS, family_file, family_part
from gamester.games import Game
from gamester.rulebook.pictures import Pictures
from gamester.scene.builder import SceneBuilder

SOURCE = ROOT / "src" / "gamester"
GUIDE = (ROOT / "src/gamester/families/README.md").read_text("utf-8")
BASES = {
    part: getattr(importlib.import_module(f"gamester.{module}"), name)
    for part, module, name in re.findall(r"\| `(\w+)\.py` \| `([\w.]+)\.(\w+)`", GUIDE)
}
_numbers = itertools.count()


@pytest.fixture
def game_with(tmp_path, monkeypatch):
    """A game of a new family, whose folder has these files."""
    monkeypatch.setattr(family, "_FAMILIES", tmp_path)
    monkeypatch.setattr(gamester.families, "__path__", [str(tmp_path)])

    def make(files):
        name = f"new{next(_numbers)}"
        for path, text in {"__init__.py": "", **files}.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_text(text)
        importlib.invalidate_caches()
        return type("New", (Game,), {"family": name})

    return make


def subclass(base, body):
    return f"from {base.__module__} import {base.__name__} as Base\nclass Own(Base):\n    {body}\n"


def test_the_guide_lists_every_part():
    assert set(BASES) == set(PARTS)


@pytest.mark.parametrize("part", PARTS)
def test_every_part_of_ours_loads(part):
    assert all_family_parts(part, BASES[part])


@pytest.mark.parametrize("part", PARTS)
def test_a_misspelt_hook_is_an_error(game_with, part):
    base = BASES[part]
    hook = next(name for name in dir(base) if not name.startswith("_"))
    right, wrong = (
        game_with({f"{part}.py": subclass(base, f"{name} = _own = None")})
        for name in (hook, hook + hook[-1])
    )
    assert family_part(right, part, base).__name__ == "Own"
    with pytest.raises(TypeError, match=f"Did you mean “{hook}”"):
        family_part(wrong, part, base)


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("scenes.py", "scene"),
        ("exprt/__init__.py", "expert"),
        ("worked_deal.toml", "worked_deals.toml"),
        ("lesson/new.toml", "lessons"),
    ],
)
def test_a_misspelt_file_is_an_error(game_with, path, meant):
    game = game_with({path: ""})
    with pytest.raises(TypeError, match=f"Did you mean “{meant}”"):
        family_part(game, "scene", SceneBuilder)
    with pytest.raises(TypeError, match=f"Did you mean “{meant}”"):
        family_file(game, "worked_deals.toml")


def test_every_part_is_optional_and_helpers_are_declared(game_with):
    game = game_with({"__init__.py": "HELPERS = ['sums']", "sums.py": "", "Thumbs.db": ""})
    assert family_part(game, "scene", SceneBuilder) is SceneBuilder
    assert family_file(game, "lessons/new.toml") is None


def test_a_misspelt_family_or_request_is_an_error(game_with):
    with pytest.raises(ModuleNotFoundError, match="runz"):
        family_part(type("New", (Game,), {"family": "runz"}), "scene", SceneBuilder)
    with pytest.raises(TypeError, match="Did you mean “scene”"):
        family_part(Game, "scenes", SceneBuilder)
    with pytest.raises(TypeError, match="one subclass of SceneBuilder, not 0"):
        family_part(game_with({"scene.py": ""}), "scene", SceneBuilder)


@pytest.mark.parametrize(
    ("part", "base", "files", "naming"),
    [
        ("scene", SceneBuilder, "games/*.py", r'(?:tell\(|Event\(|kind=|turn_up\(.*, )"(\w+)"'),
        ("pictures", Pictures, "words/en/games/*.toml", r'picture = "(\w+)"'),
    ],
)
def test_hooks_found_by_name_are_named_by_a_game(part, base, files, naming):
    named = re.findall(naming, "".join(path.read_text("utf-8") for path in SOURCE.glob(files)))
    own = {name for each in all_family_parts(part, base) for name in dir(each)} - {*dir(base)}
    hooks = {name for name in own if name.startswith(base.hook_prefix)}
    assert hooks
    assert hooks <= {base.hook_prefix + name for name in named}
