"""Shared code knows no game by word: not in its names, its phrases or its comments."""

import re

import pytest
from support import ROOT

from gamester import game_names

SOURCE = ROOT / "src" / "gamester"
SHARED = (
    *("adapters", "analysis", "bots", "cli", "core", "lessons", "pad", "puzzles", "records"),
    *("rulebook", "scene", "terminal", "words", "evening", "server", "site", "tables", "web"),
)

_NAMES = "|".join(name.replace("-", ".?") for name in game_names())
_TERMS = "horse|race|banker|speculator|auction|peek|bone|hitter|stick|showdown|opera|nine|9♦|9d"
GAME_WORD = re.compile(rf"(?<![a-z0-9])(?:{_NAMES}|{_TERMS})s?(?![a-z])", re.IGNORECASE)
# Help and examples tell people about games, the day's rotation lists them, and nine is a rank.
_ALLOWED = re.compile(
    r'summary\((?:\s*"[^"]*")+|"[^"]*as in: rules \w+\."|Phrase\("nine"\)'
    r'|examples=\[.*|ShortRules\(".*'
)


def game_words_in(code):
    return GAME_WORD.findall(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _ALLOWED.sub("", code)))


def test_a_word_is_found_however_it_is_joined():
    code = 'StickAt(bone_rank, "one-and-thirty")  # Horses, but no trace or operation'
    assert game_words_in(code) == ["Stick", "bone", "one-and-thirty", "Horses"]


@pytest.mark.parametrize("folder", SHARED)
def test_shared_code_has_no_word_of_a_game(folder):
    paths = {path.relative_to(SOURCE).as_posix(): path for path in (SOURCE / folder).rglob("*.py")}
    assert paths
    found = {name: game_words_in(path.read_text("utf-8")) for name, path in paths.items()}
    assert {name: words for name, words in found.items() if words} == {}
