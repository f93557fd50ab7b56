"""A short match, when the host has set part of its length."""

import pytest

from gamester.tables.play.match_settings import MatchSettings


def length(players, party=True, **changes):
    options = MatchSettings.checked("minoru", None, changes, party).options_for(players)
    return options["deals"], options["bank_term"]


def test_a_number_of_races_is_shared_among_the_bankers():
    assert [length(4, deals=deals) for deals in (4, 9, 40)] == [(4, 1), (9, 2), (40, 10)]


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("term", [1, 2, 6])
def test_with_a_set_term_everyone_banks_equally_often(players, term):
    deals, bank_term = length(players, bank_term=term)
    assert (bank_term, deals % (players * term)) == (term, 0)


def test_a_crowd_keeps_to_a_short_match_of_whole_terms():
    deals, _ = length(100, bank_term=6)
    assert deals in (6, 12, 18)


def test_what_is_set_stays_and_a_full_match_is_not_adjusted():
    assert length(4, deals=4, bank_term=6) == length(4, party=False, deals=4) == (4, 6)


def test_a_long_match_keeps_the_term_within_its_option():
    assert length(10, deals=1200) == (1200, 100)
    assert MatchSettings.checked("minoru", None, {"deals": 10_000}, True).setup(2)
