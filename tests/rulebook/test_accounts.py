"""What the rule pages tell of the four Russian accounts."""

import pytest
from rule_page_helpers import page
from support import GAMES

from gamester.words import LANGUAGES

TITLES = {"minoru": "Минору", "speculant": "Спекулянт", "manille": "Маниль", "comet": "Маниль"}


def history(game, language="en", **options):
    return "\n".join(passage.text for passage in page(game, language, **options).history)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_each_account_is_cited_by_its_title(game, language):
    [account] = [source for source in page(game, language).sources if source.name == "account"]
    assert TITLES.get(game, "блэкджек XVII века") in account.citation


def test_the_six_bettors_of_minoru():
    # The banker takes the losers' chips, and pays the odds to each backer of the winner.
    told = history("minoru")
    for line in (
        f"Minoru: the banker gains {5 - 2} chips",
        f"Shadow: the banker loses {2 * 5 - 4} chips",
        "Spark: the banker gains 6 chips",
        f"Ruby: the banker loses {2 * 7 - 4} chips",
        f"Radish: the banker loses {10 - 5} chips",
    ):
        assert line in told
    # On an even track each of those results is as likely as another.
    assert "is about −2.4 chips a race" in history("minoru", steps=[1] * 5)


def test_the_figures_of_speculants_worked_game_are_the_accounts_under_any_house_rules():
    told = history("speculant", ante=3, speculator=False)
    assert "15 chips up" in told
    assert "Evgeny 20 down, Sergey 25 and Andrey 40, with 70 in the pot" in told


def test_yanovskys_hands():
    assert "26, 17, 13 and 10 cards" in history("manille")
