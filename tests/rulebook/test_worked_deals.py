"""The worked deals and pictures of the rule pages, under every kind of rules."""

from itertools import product

import pytest
from rule_page_helpers import setup_of

from gamester.catalogue import all_games
from gamester.core.options import Choice, Number, Numbers, Switch
from gamester.core.setup import make_setup
from gamester.rulebook import rule_page
from gamester.rulebook.pictures import picture
from gamester.rulebook.worked import worked_deal
from gamester.words import words_in

EN, RU = words_in("en"), words_in("ru")


def worked_text(game, reading=None, **options):
    return " ".join(step.text for step in worked_deal(setup_of(game, reading, **options), EN).steps)


def extremes(option):
    match option:
        case Switch():
            return True, False
        case Choice(values=values):
            return values
        case Number(low=low, high=high):
            return low + (option.name == "stake"), high  # the Bone needs an even stake
        case Numbers(count=count, low=low, high=high):
            return (low,) * count, (high,) * count


@pytest.mark.parametrize("game", all_games().values(), ids=lambda game: game.name)
def test_the_deal_is_played_out_under_any_one_house_rule(game):
    changes = [{option.name: value} for option in game.house_rules for value in extremes(option)]
    for reading, change in product(game.readings, changes):
        worked = worked_deal(make_setup(game, game.players[-1], reading, change), RU)
        assert worked.bill.lines, (reading, change)
        assert any(step.cards for step in worked.steps), (reading, change)
        assert worked.players[:2] == ["Анна", "Борис"]


@pytest.mark.parametrize(
    ("game", "gains", "moment"),
    [
        ("minoru", [21, 1, -6, -16], "Ruby wins"),
        ("speculant", [15, -20, -25, -40], "The Speculator!"),
        ("one-and-thirty", [-4, -4, 8], "a Hitter"),
        ("bone-ace", [1, 1, -2], "the Bone Ace itself"),
        ("hannikin", [8, -4, -4], "He cannot"),
        ("manille", [-6, -12, 28, -10], "The manille stands for K♦"),
        ("comet", [6, 0, -6], "must play the comet"),
    ],
)
def test_the_usual_rules_give_the_prepared_deal(game, gains, moment):
    assert worked_deal(setup_of(game), EN).bill.gains == gains
    assert moment in worked_text(game)


def test_the_deal_follows_the_rules_that_were_chosen():
    assert "Anna bets 2 on Ruby" in worked_text("minoru", max_stake=2)
    assert "Speculator" not in worked_text("speculant", speculator=False)
    assert "the Bone Ace itself" not in worked_text("bone-ace", "willughby")


@pytest.mark.parametrize("game", all_games())
def test_both_languages_have_the_same_pictures(game):
    setup = setup_of(game)
    english, russian = ([rule.picture for rule in rule_page(setup, w).rules] for w in (EN, RU))
    assert english == russian
    assert any(english)
    assert all(picture(name, setup, RU).caption for name in english if name)


@pytest.mark.parametrize(
    ("name", "setup", "cards"),
    [
        ("bone", setup_of("bone-ace", "willughby"), "KH AS AH"),
        ("run", setup_of("manille", runs="rank"), "10C JH QS KD"),
        ("manille", setup_of("manille", manille_stops=True), "5C 9D"),
        ("after_comet", setup_of("comet", "foster"), "5C 9D 10D 6C"),
    ],
)
def test_pictures_follow_the_rules(name, setup, cards):
    shown = [face.name for group in picture(name, setup, EN).groups for face in group.cards]
    assert " ".join(filter(None, shown)) == cards


def test_captions_follow_the_rules():
    assert picture("values", setup_of("bone-ace", ace=11), EN).caption == "Together they count 24."
    assert picture("showdown", setup_of("hannikin"), EN).caption == "14 wins, since 18 is over 15."
    assert picture("speculator", setup_of("speculant", speculator=False), EN) is None


@pytest.mark.parametrize("game", all_games().values(), ids=lambda game: game.name)
@pytest.mark.parametrize("words", [EN, RU], ids=["en", "ru"])
def test_no_count_contradicts_the_rules_above(game, words):
    worked = worked_deal(make_setup(game, 5), words)
    assert not any(map(str.isdigit, worked.steps[0].text.partition(".")[0]))
    assert str(len(worked.players)) in worked.caveat
    assert "5" in worked.caveat
    assert worked_deal(make_setup(game, len(worked.players)), words).caveat == ""
