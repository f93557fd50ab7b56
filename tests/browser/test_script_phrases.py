"""The scripts say exactly the phrases that Python lists for translation."""

import re

from gamester.web.assets import STATIC
from gamester.web.phrases import PHRASES, phrases_in, plurals_in
from gamester.words import words_in

FOLDERS = "art", "board", "home", "kit", "room"
SCRIPTS = "\n".join(
    path.read_text("utf-8") for each in FOLDERS for path in (STATIC / "js" / each).glob("*.js")
)


def test_phrases_are_listed():
    said = set(re.findall(r'\bsay\(\s*"([^"]+)"', SCRIPTS))
    assert said == {phrase.template for phrase in PHRASES}
    assert phrases_in(words_in("ru"))["Table {code}"] == "Стол {code}"


def test_plurals_are_listed():
    said = set(re.findall(r'\bplural\(\s*"([^"]+)",\s*"([^"]+)"', SCRIPTS))
    assert said == {(one, many) for one, _, many in plurals_in(words_in("en")).values()}
    assert plurals_in(words_in("ru"))["{n} chip"] == ["{n} фишка", "{n} фишки", "{n} фишек"]
