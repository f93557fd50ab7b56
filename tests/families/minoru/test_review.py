"""The review of Minoru's bets."""

import pytest
from support import played

from gamester.analysis.review import review
from gamester.families.minoru.chances import minoru_odds

TWO = ("Anna", "Boris")


def marked(found):
    return [(each.deal, each.move, each.seat, each.made, each.best) for each in found.mistakes]


def test_a_bet_is_worth_its_mean_gain_and_equal_horses_are_equally_good():
    bets = ["Anna: bet red-10 10", "Anna: bet black 10", "Anna: done"]
    bets += ["Boris: bet red-2 10", "Boris: bet black 10", "Boris: done"]
    match = played("minoru", None, *bets, seed=1)
    odds = minoru_odds(match.options).bets
    found = review(match.record())
    assert marked(found) == [(1, 1, 0, "bet red-10 10", "bet black-2 10")]
    assert found.mistakes[0].cost == pytest.approx(10 * (odds["red-2"].gain - odds["red-10"].gain))
    assert [each.play for each in found.accounts] == [-8.4, 2.8, 5.7]
    assert [each[:2] for each in found.shares] == [(-8.4, 0), (2.8, 0), (0, 5.7)]


def test_one_who_sits_a_race_out_has_no_luck():
    found = review(played("minoru", None, "Anna: done", "Boris: done").record())
    assert [each[:3] for each in found.accounts] == [(0, 0, 0)] * 3
