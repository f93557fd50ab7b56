"""A game's own words: its title, rule page and labels."""

import inspect
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.options import Choice
from gamester.core.setup import all_options
from gamester.words.causes import toml_cause


@cache
def game_words(game: type[Game], language: str) -> Mapping[str, Any]:
    """The game's file, merged over the `family` file that it names and over `_common`.

    Files are found in `words/` beside the game's own module, or among ours. English stands in
    for a missing file, and bare names for missing titles and labels.
    """
    own = _read(game, language, game.name)
    family = _read(game, language, own["family"]) if "family" in own else {}
    words = _default_words(game)
    for layer in _read(game, language, "_common"), family, own:
        words = _merged(words, layer)
    return words


def _read(game: type[Game], language: str, name: str) -> dict[str, Any]:
    folders = Path(inspect.getfile(game)).with_name("words"), Path(__file__).parent
    for code in language, "en":
        for folder in folders:
            path = folder / code / "games" / f"{name}.toml"
            if path.is_file():
                return _parse(path)
    return {}


@cache
def _parse(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        cause = toml_cause(error)
        problem = Phrase("{file} is not valid TOML: {cause}.", file=str(path), cause=cause)
        raise BadOption("bad_words", problem) from error


def _default_words(game: type[Game]) -> dict[str, Any]:
    options: dict[str, dict[str, Any]] = {}
    for option in all_options(game):
        options[option.name] = {"label": option.name.replace("_", " ").capitalize(), "about": ""}
        if isinstance(option, Choice):
            options[option.name]["values"] = {str(value): str(value) for value in option.values}
    return {
        "title": game.name,
        "line": "",
        "origin": "",
        "summary": "",
        "readings": {name: {"title": name, "about": ""} for name in game.readings},
        "options": options,
    }


def _merged(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for key, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = _merged(under[key], value) if both_tables else value
    return merged
