"""Games from outside the package, with few words or none."""

import importlib.util
import io
import sys

import pytest
from rich.console import Console

from gamester import GamesterError
from gamester.core.setup import make_setup
from gamester.terminal.rule_pages import print_rules
from gamester.words import words_in

SOURCE = '''
"""Snip: the highest card wins."""
from gamester.games import Choice, Game, Number

class Snip(Game):
    name = "snip"
    players = range(2, 5)
    verbs = ("show", "fold")
    house_rules = (Number("entry_fee", 1, 9), Choice("aces", ("high", "low")))
    readings = {"standard": {"entry_fee": 1, "aces": "high"}}
'''


@pytest.fixture
def printed(tmp_path, monkeypatch):
    def printed(toml=None, language="en", **options):
        (tmp_path / "snip.py").write_text(SOURCE)
        if toml is not None:
            (tmp_path / "words/en/games").mkdir(parents=True, exist_ok=True)
            (tmp_path / "words/en/games/snip.toml").write_text(toml, "utf-8")
        spec = importlib.util.spec_from_file_location("snip", tmp_path / "snip.py")
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "snip", module)
        spec.loader.exec_module(module)
        out = io.StringIO()
        setup = make_setup(module.Snip, 3, None, options)
        print_rules(Console(file=out, width=80), setup, words_in(language))
        return " ".join(out.getvalue().split())

    return printed


def test_a_game_with_no_words_is_described_from_its_code(printed):
    text = printed()
    assert "Snip: the highest card wins." in text
    assert "`show`, `fold`" in text
    assert "Entry fee · -o entry_fee=1 Values: 1 to 9." in text
    assert "The match lasts 6 deals." in text
    for ours_alone in "account", "[ruling]", "History", "Sources":
        assert ours_alone not in text


def test_plain_rules_are_numbered_and_stay_text(printed):
    text = printed('title = "Snip"\nrules = ["Pay [bold]5%[/bold].", "Show a <b>card</b>."]')
    assert "1. Pay [bold]5%[/bold]. 2. Show a <b>card</b>." in text


def test_english_rules_stand_in_on_a_russian_page(printed):
    text = printed("rules = [\"Pay {{ count(entry_fee, 'chip/chips') }}.\"]", "ru", entry_fee=2)
    assert "Pay 2 chips." in text
    assert "В партии 6 сдач." in text


def test_a_game_may_cite_a_source_of_its_own(printed):
    text = printed('rules = ["[Aces win](attested:gran)."]\nsources.gran = "She taught it."')
    assert "Aces win [attested: gran]." in text
    assert "She taught it." in text
    assert "Russian" not in text
    assert "for money" not in text


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ("title = Snip", "snip.toml is not valid TOML"),
        ('rules = ["Pay {{ entry }}."]', "'entry' is undefined"),
        ('rules = ["[Pay](rulling)."]', "rulling"),
        ('rules = [{ title = "Pay" }]', "text"),
    ],
)
def test_a_mistake_in_the_words_is_named(printed, toml, cause):
    with pytest.raises(GamesterError, match=cause):
        printed(toml)


def test_short_rules_follow_the_options_in_place_of_a_summary(printed):
    toml = 'line = "A line."\nsummary = "Pay. Show."\nshort_rules = ["Pay {{ entry_fee }}."]'
    assert "Pay 7. With these house rules" in printed(toml, entry_fee=7)
