"""The family's rule page and worked deal."""

import re

from rule_page_helpers import page, setup_of

from gamester.rulebook.worked import worked_deal
from gamester.words import words_in


def test_a_longer_bank_term_is_one_house_rule_though_it_lengthens_the_match():
    assert [each.name for each in page("minoru", bank_term=9).options if each.changed] == [
        "bank_term"
    ]


def test_minoru_says_that_its_odds_are_not_fair():
    exact, sampled = page("minoru"), page("minoru", ties="all")
    assert re.search("not fair.*−93.2%.*19.1%.*exact", exact.chances[0].text)
    assert exact.bets[0][2:] == ("39.7%", "+19.1%")
    assert "sampled" in sampled.chances[0].text
    assert all("±" in bet.win and "±" in bet.gain for bet in sampled.bets)


def test_each_row_of_a_race_is_a_step_with_its_five_cards():
    steps = worked_deal(setup_of("minoru"), words_in("en")).steps
    assert [len(step.cards) for step in steps] == [0, *[5] * 9, 0]
