"""The expert at Minoru."""

import pytest
from support import played

import gamester

EXPERT = gamester.bot("expert")


def slip(**options):
    match = played("minoru", "...", **options)
    moves = []
    while 0 in match.to_act:
        moves.append(EXPERT.choose(match.view(0)))
        match.play(0, moves[-1])
    return moves


def test_it_stakes_the_most_on_the_best_horse_and_colour():
    assert sorted(slip()) == ["bet black 10", "bet black-2 10", "done"]
    assert sorted(slip(steps=[5, 5, 5, 5, 1], max_stake=3)) == ["bet red 3", "bet red-10 3", "done"]


def test_the_value_counts_the_whole_slip():
    best, *_ = EXPERT.assess(played("minoru", "...").view(0))
    after, *_ = EXPERT.assess(played("minoru", "...", f"Anna: {best.move}").view(0))
    assert best.value == pytest.approx(after.value) == pytest.approx(1.907 + 0.878, abs=0.001)


def test_a_bad_bet_is_told_as_a_loss():
    worst = EXPERT.assess(played("minoru", "...").view(0))[-1]
    assert worst.move == "bet red-10 10"
    assert str(worst.reason) == (
        "Minoru wins 39.7% of races and pays 2 to 1, so a stake of 10 gains 1.9 chips on average. "
        "Radish wins 0.6% of races, too few for odds of 10 to 1, "
        "so a stake of 10 loses 9.3 chips on average."
    )
