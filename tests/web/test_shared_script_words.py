"""Shared scripts know no game by word. What is a family's own is in its folder."""

import re

from test_shared_code_words import game_words_in

from gamester.web.assets import STATIC

# The puzzles are all of one game, and say so.
ABOUT_GAMES = ("families/", "pages/puzzles/")
_EXAMPLE_RECORD = re.compile(r"const PLACEHOLDER = .*")
_FAMILY_FIELD = re.compile(r"orders\??\.(?:keep|turn)\b|\b(?:interest|may_arm|mayArm)\b")


def test_shared_scripts_have_no_word_of_a_game():
    found = {}
    for path in [*STATIC.rglob("*.js"), *STATIC.rglob("*.ts")]:
        name = path.relative_to(STATIC).as_posix()
        if not name.startswith(ABOUT_GAMES):
            code = _EXAMPLE_RECORD.sub("", path.read_text("utf-8"))
            found[name] = game_words_in(code) + _FAMILY_FIELD.findall(code)
    assert "board/board.js" in found
    assert {name: words for name, words in found.items() if words} == {}
