"""Every rule page, in both languages, under every reading and option."""

import re
import tomllib
from itertools import product
from pathlib import Path

import pytest
from rule_page_helpers import page
from support import GAMES, READINGS

import gamester.words
from gamester.catalogue import all_games
from gamester.core.options import Choice, Number, Numbers
from gamester.core.setup import all_options
from gamester.rulebook import Standing
from gamester.rulebook.template_values import count
from gamester.words import LANGUAGES, game_words, words_in

WORDS = Path(gamester.words.__file__).parent
UNFILLED = re.compile(r"[{}\[\]*`_]|\bNone\b|\bTrue\b|\bFalse\b|  | [.,;:]|[.,;]{2}|\.[^\W\d]")


def rules_text(page):
    return "\n".join(passage.text for passage in page.rules + page.common)


def prose(page):
    passages = page.rules + page.common + page.chances + page.history
    clauses = [clause for passage in passages for clause in passage.clauses]
    return [
        "".join("x" if span.style == "code" else span.text for span in clause.spans)
        for clause in clauses
    ]


def marks(page):
    return [
        [
            (clause.standing, clause.sources, bool(clause.note), clause.screen)
            for clause in passage.clauses
            if clause.standing is not Standing.stated
        ]
        for passage in page.rules + page.common
    ]


def standing_of(page, words):
    [clause] = [c for each in page.rules + page.common for c in each.clauses if words in c.text]
    return clause.standing, *clause.sources


def values_of(option):
    if isinstance(option, Number):
        even_only = option.name == "stake"
        return [2, 22, 100] if even_only else sorted({option.low, 2, 5, 11, 21, option.high})
    if isinstance(option, Numbers):
        return [(1, 2, 5, 11, 12), (2, 3, 2, 4, 6), (3, 4, 3, 5, 6)]
    return option.values if isinstance(option, Choice) else (True, False)


def variations(game):
    """Every mix of switches and choices, then each number and each size of table alone."""
    rules = all_games()[game]
    numbers = [each for each in all_options(rules) if isinstance(each, Number | Numbers)]
    others = [each for each in rules.house_rules if each not in numbers]
    for values in product(*map(values_of, others)):
        yield {option.name: value for option, value in zip(others, values, strict=True)}
    yield from ({option.name: value} for option in numbers for value in values_of(option))
    yield from ({"players": players} for players in (*rules.players[:9], rules.players[-1]))


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_every_variation_is_filled_in_and_has_the_same_standings_in_both_languages(game, reading):
    for options in variations(game):
        english, russian = (page(game, each, reading=reading, **options) for each in LANGUAGES)
        assert marks(english) == marks(russian), options
        for each in english, russian:
            assert not list(filter(UNFILLED.search, prose(each))), options
            for passage in each.rules + each.common + each.chances + each.history:
                assert passage.text.endswith("."), (options, passage.text)
            cited = {name for rule in marks(each) for mark in rule for name in mark[1]}
            assert cited <= {source.name for source in each.sources}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_value_of_every_option_gives_different_rules(game, language):
    for option in all_options(all_games()[game]):
        values = values_of(option)
        texts = {rules_text(page(game, language, **{option.name: value})) for value in values}
        assert len(texts) == len(values), option.name


def shape(data):
    if isinstance(data, dict):
        return {key: shape(value) for key, value in data.items()}
    return list(map(shape, data)) if isinstance(data, list) else type(data)


def test_both_languages_have_the_same_files_and_keys():
    english, russian = (
        {
            path.name: shape(tomllib.loads(path.read_text("utf-8")))
            for path in (WORDS / language / "games").glob("*.toml")
        }
        for language in LANGUAGES
    )
    assert english.keys() >= {f"{game}.toml" for game in GAMES}
    assert english == russian


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_everything_is_described(game, reading, language):
    found = page(game, language, reading=reading)
    assert not UNFILLED.search(found.summary)
    assert all(each.about for each in found.readings + found.options)
    assert found.line
    assert found.history
    for option in game_words(found.setup.game, language)["options"].values():
        assert all(value != label for value, label in option.get("values", {}).items())


def test_a_reading_that_plays_differently_has_its_own_summary():
    assert "half the pot" in page("bone-ace").summary
    assert "half" not in page("bone-ace", reading="willughby").summary


def test_nouns_agree_with_numbers_as_in_the_catalogue():
    for n in range(125):
        assert count(n, "фишка/фишки/фишек") == words_in("ru").chips(n)
        assert count(n, "chip/chips") == words_in("en").chips(n)


@pytest.mark.parametrize(
    ("ante", "said"),
    [(1, "одной фишке"), (2, "2 фишки"), (5, "5 фишек"), (11, "11 фишек"), (21, "21 фишке")],
)
def test_russian_nouns_take_the_case_of_their_sentence(ante, said):
    assert f"в пульку по {said}." in rules_text(page("comet", "ru", ante=ante))


def test_standings_belong_to_clauses():
    bone_ace = page("bone-ace")
    assert standing_of(bone_ace, "Best of all") == ("stated",)
    assert standing_of(bone_ace, "the other aces") == ("inferred",)
    assert standing_of(bone_ace, "dealt first wins") == ("attested", "cotton")
    assert standing_of(bone_ace, "must be even") == ("ruling",)
    assert standing_of(bone_ace, "only a score") == ("changed",)


def test_standings_follow_the_reading_and_the_options():
    assert standing_of(page("bone-ace"), "lowest card") == ("stated",)
    assert standing_of(page("bone-ace", reading="willughby"), "lowest card") == ("ruling",)
    assert standing_of(page("manille"), "highest card deals") == ("stated",)
    assert standing_of(page("minoru"), "10 chips") == ("ruling",)
    assert standing_of(page("minoru", max_stake=7), "7 chips") == ("stated",)
    assert standing_of(page("minoru", bank_term=5), "after 5 races") == ("changed",)


@pytest.mark.parametrize(
    ("game", "players", "options", "said"),
    [
        ("manille", 5, {}, "has 10. That leaves 2 cards"),
        ("manille", 3, {}, "has 17. That leaves 1 card,"),
        ("comet", 3, {}, "that means no more"),
        ("comet", 9, {}, "that means 8♥, 8♠, 8♣, 7♥, 7♠ and 7♣"),
        ("comet", 5, {"spare_cards": "unseen"}, "has 9. That leaves 6 cards"),
        ("speculant", 4, {"top_up": "pot", "ante": 7}, "no more than 700 chips each"),
        ("minoru", 7, {}, "lasts 42 races"),
    ],
)
def test_figures_suit_the_table(game, players, options, said):
    assert said in rules_text(page(game, players=players, **options))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_page_for_paper_loses_only_what_concerns_screens(game, language):
    options = {"players": 8, "peeking": True} if game == "speculant" else {}
    whole = page(game, language, **options)
    paper = whole.for_paper()
    kept = paper.rules + paper.common + paper.chances
    assert [clause for each in kept for clause in each.clauses if clause.standing] == [
        clause for each in whole.rules + whole.common for clause in each.clauses if clause.standing
    ]
    for passage in kept:
        assert passage.text.endswith(".")
        assert not re.search(r"screen|\bbots\b|экран|\bботы\b|[Пп]рограмм", passage.text)
        assert all(span.style != "code" for each in passage.clauses for span in each.spans)


@pytest.mark.parametrize("game", GAMES)
def test_the_russian_borrows_no_english(game):
    found = page(game, "ru")
    spans = [span for rule in found.rules + found.common for c in rule.clauses for span in c.spans]
    assert not [span for span in spans if span.style != "code" and re.search("[A-Za-z]", span.text)]
