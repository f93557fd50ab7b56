"""Minoru's odds, against published figures and against races run by the real rules."""

from collections import Counter
from math import sqrt

import pytest

import gamester
from gamester.families.minoru.chances import _sampled, minoru_odds
from gamester.games.minoru import HORSES, Minoru

CHALK, JAQUES = Minoru.readings["chalk"], Minoru.readings["jaques"]


def test_the_chalk_track_favours_the_short_horses():
    odds = minoru_odds(CHALK)
    assert not odds.sampled
    assert list(odds.bets) == [*HORSES, "black", "red"]
    assert odds.bets["black-2"] == pytest.approx((0.39695, 0.19075, 0, 0), abs=5e-5)
    assert round(odds.bets["red-10"].gain, 2) == -0.93


def test_jaques_track_gives_its_published_chances():
    bets = minoru_odds(JAQUES).bets
    assert [round(100 * bets[horse].win) for horse in HORSES] == [37, 16, 37, 7, 3]


@pytest.mark.parametrize("steps", [(1,) * 5, (12,) * 5, (1, 12, 12, 12, 12), (5, 1, 9, 2, 12)])
def test_exactly_one_horse_and_one_colour_win_when_ties_stand(steps):
    bets = minoru_odds(CHALK | {"steps": steps}).bets
    assert sum(bets[horse].win for horse in HORSES) == pytest.approx(1)
    assert bets["black"].gain == pytest.approx(-bets["red"].gain)


def test_a_sample_is_marked_and_repeats():
    odds = minoru_odds(CHALK | {"ties": "all"})
    assert odds.sampled
    assert odds == _sampled.__wrapped__(CHALK["steps"], True)
    assert sum(odds.bets[horse].win for horse in HORSES) > 1  # dead heats pay twice


def test_a_horse_that_never_won_in_the_sample_still_has_an_interval():
    bet = minoru_odds(CHALK | {"ties": "all", "steps": (1, 1, 1, 1, 12)}).bets["red-10"]
    assert bet.win == 0
    assert 0 < bet.win_ci95 < 0.001


@pytest.mark.parametrize(
    "options",
    [
        CHALK,
        JAQUES | {"ties": "all"},
        CHALK | {"ties": "all", "steps": (1, 1, 2, 1, 2)},
        CHALK | {"ties": "all", "steps": (7, 8, 7, 9, 8)},  # needs reshuffles
    ],
)
def test_the_real_rules_pay_what_the_odds_promise(options):
    races = 2500
    backs = [*HORSES, "black", "red"]
    match = gamester.new_match("minoru", players=8, seed=1, deals=races, **options)
    gained, placed = Counter(), Counter()
    while not match.over:
        match.next_deal()
        before = list(match.balances)
        bettors = dict(zip(sorted(match.to_act), backs, strict=True))
        for seat, on in bettors.items():
            match.play(seat, f"bet {on} 1")
            match.play(seat, "done")
        for seat, on in bettors.items():
            gain = match.balances[seat] - before[seat]
            gained[on] += gain
            placed[on] += gain > 0
    for on, bet in minoru_odds(options).bets.items():
        error = sqrt(bet.win * (1 - bet.win) / races + (bet.win_ci95 / 1.96) ** 2)
        assert placed[on] / races == pytest.approx(bet.win, abs=3.5 * error), on
        returned = (bet.gain + 1) / bet.win
        assert gained[on] / races == pytest.approx(bet.gain, abs=3.5 * error * returned), on
