"""A game's own words: its title, rule page and labels."""

import inspect
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from gamester.core.game import Game


@cache
def game_words(game: type[Game], language: str) -> Mapping[str, Any]:
    """From `words/` beside the game's own file, or from ours. English stands in if need be."""
    folders = Path(inspect.getfile(game)).with_name("words"), Path(__file__).parent
    for tongue in language, "en":
        for folder in folders:
            path = folder / tongue / "games" / f"{game.name}.toml"
            if path.is_file():
                return tomllib.loads(path.read_text("utf-8-sig"))
    return {"title": game.name}
