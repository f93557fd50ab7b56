"""Each page is sent exactly the translations that its scripts use."""

import re

import pytest

from gamester.web.assets import STATIC, modules_of
from gamester.web.script_phrases import script_phrases
from gamester.words import words_in

TEMPLATES = "".join(path.read_text("utf-8") for path in STATIC.parent.glob("templates/**/*.html"))
ENTRY_SCRIPTS = sorted(set(re.findall(r'set script = "([^"]+)"', TEMPLATES)))
every_page = pytest.mark.parametrize("entry", ENTRY_SCRIPTS)


@every_page
def test_a_page_gets_its_scripts_phrases_and_no_others(entry):
    """The calls are found without Babel, which misses a `say` among another's arguments."""
    modules = modules_of(entry, with_lazy=True)
    source = "\n".join((STATIC / module).read_text("utf-8") for module in modules)
    said = set(re.findall(r'\bsay\(\s*"([^"]+)"', source))
    phrases, plurals = script_phrases(entry, "ru")
    russian = words_in("ru")
    blanks = {name: f"{{{name}}}" for name in re.findall(r"\{(\w+)\}", " ".join(said))}
    translated = {english: russian.say(english, **blanks) for english in said}
    assert phrases, "Run scripts/update_catalogues.py"
    assert phrases == {english: text for english, text in translated.items() if text != english}
    assert set(plurals) == set(re.findall(r'\bplural\(\s*"([^"]+)"', source))


@every_page
def test_an_english_page_needs_none(entry):
    assert script_phrases(entry, "en") == ({}, {})


def test_blanks_are_left_open_and_plurals_have_every_form():
    phrases, plurals = script_phrases("pages/table/main.js", "ru")
    assert phrases["Table {code}"] == "Стол {code}"
    assert plurals["{n} chip"] == ["{n} фишка", "{n} фишки", "{n} фишек"]
