"""The family's rule page and worked deal."""

import pytest
from rule_page_helpers import page, setup_of

from gamester.rulebook.worked import worked_deal
from gamester.words import words_in


def test_speculant_says_how_often_a_deal_is_void_and_warns_a_large_table():
    def chances(players, **options):
        return page("speculant", players=players, **options).chances[0].text

    assert "voids 33%" in chances(4)
    assert "speculator=false" not in chances(6) + chances(7, speculator=False)
    assert "speculator=false" in chances(7)


@pytest.mark.parametrize("options", [{"blind_sales": True}, {"peeking": True}, {"trump": "turned"}])
def test_the_accounts_game_survives_house_rules_that_it_does_not_use(options):
    assert worked_deal(setup_of("speculant", **options), words_in("en")).bill.gains == [
        15,
        -20,
        -25,
        -40,
    ]
