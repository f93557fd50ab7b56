"""A handout's first side: its counters, history and QR code."""

import re
import tomllib

import pytest
from rule_page_helpers import page, setup_of
from support import GAMES, READINGS

from gamester.catalogue import find_game
from gamester.core import precomputed
from gamester.core.family import family_file
from gamester.core.setup import make_setup
from gamester.rulebook.counters import FILE, counters_for, measure_counters
from gamester.rulebook.real_cards import real_cards
from gamester.site.browser.dispatcher import page_text, site_lesson_link
from gamester.site.builder.python_bundle import _precomputed_results
from gamester.web.public_links import lesson_link, qr_data_uri
from gamester.web.rules.routes import game_page
from gamester.words import LANGUAGES, words_in


@pytest.mark.parametrize("name", ["hannikin", "speculant"])
def test_the_stored_counters_are_what_the_bots_need_today(name):
    setup = make_setup(find_game(name), 2)
    stored = tomllib.loads(family_file(setup.game, FILE).read_text())[name][setup.reading]["2"]
    assert stored == measure_counters(setup)
    assert stored <= counters_for(setup).each < stored + 5


@pytest.mark.parametrize(("name", "reading"), READINGS)
def test_counters_are_known_for_every_table_of_up_to_twelve(name, reading):
    game = find_game(name)
    for players in game.players[:13]:
        assert bool(counters_for(make_setup(game, players, reading))) == (players <= 12)


def test_counters_follow_the_stake_and_own_up_to_other_house_rules():
    assert counters_for(setup_of("one-and-thirty")) == (25, True)
    assert counters_for(setup_of("one-and-thirty", stake=20)) == (250, True)
    assert counters_for(setup_of("one-and-thirty", deals=50)) == (25, False)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_history_has_a_source_and_no_year_that_the_rule_page_lacks(game, language):
    whole = page(game, language)
    paper = real_cards(whole, words_in(language))
    [history] = paper.history
    known = " ".join(each.text for each in whole.history)
    assert paper.sources
    assert paper.origin
    assert all(year in known for year in re.findall(r"\d{4}", history.text))


@pytest.mark.parametrize(
    "url",
    [None, "http://127.0.0.1:8000", "http://localhost/games", "http://[::1]", "http://0.0.0.0"],
)
def test_there_is_no_qr_code_without_a_public_address(url):
    assert lesson_link("comet", url) is None


def test_the_static_sites_python_is_given_the_qr_code_of_each_lesson(monkeypatch):
    results = _precomputed_results("https://example.org/games")
    monkeypatch.setattr(precomputed, "RESULTS", results)
    site_lesson_link.cache_clear()
    words = words_in("en")
    html = page_text(game_page("handout", "comet", {"ante": "3"}, words), words)
    site_lesson_link.cache_clear()
    assert qr_data_uri("https://example.org/games/learn/comet/") in html.replace("&#39;", "'")
