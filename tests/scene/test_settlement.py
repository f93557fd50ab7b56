"""Settling up: the fewest transfers, the pot, and a chip's value."""

import random

import pytest

from gamester import BadOption
from gamester.core.settlement import transfers, with_pot_returned
from gamester.scene.chip_value import read_chip_value
from gamester.scene.settlement import settlement
from gamester.words import words_in


def fewest_by_brute_force(balances):
    """The first who is not square hands their whole balance to each of the others in turn."""
    first, *rest = [each for each in balances if each] or [0]
    ways = ([*rest[:n], other + first, *rest[n + 1 :]] for n, other in enumerate(rest))
    return min((1 + fewest_by_brute_force(way) for way in ways), default=0)


@pytest.mark.parametrize("players", [2, 3, 5, 7, 12, 13, 100])
def test_transfers_square_everyone_and_are_the_fewest(players):
    rng = random.Random(players)
    for _ in range(40):
        balances = [rng.randint(-9, 9) for _ in range(players - 1)]
        balances.append(-sum(balances))
        found, left = transfers(balances), balances.copy()
        for payer, payee, amount in found:
            assert balances[payer] < 0 < min(balances[payee], amount)
            left[payer] += amount
            left[payee] -= amount
        assert not any(left)
        assert len(found) < players
        if players <= 7:
            assert len(found) == fewest_by_brute_force(balances)


def test_twelve_players_are_split_into_all_their_groups():
    balances = [scale * each for scale in (1, 11, 101, 97) for each in (9, -5, -4)]
    assert len(transfers(balances)) == 8


def test_a_pot_goes_back_to_those_who_paid_it_and_in_proportion_if_part_was_won():
    assert with_pot_returned([15, -20, -25, -40], [20, 20, 10, 20]) == [35, 0, -15, -20]
    assert with_pot_returned([0, -2, -3], [2, 2, 3]) == [2, -1, -1]
    shown = settlement(["A", "B"], [-10, -20], [10, 20], None, words_in("en"))
    assert shown.notes == [
        "Nobody owes anything.",
        "The pot (30 chips) counts as handed back to those who paid into it.",
    ]


@pytest.mark.parametrize(
    ("typed", "chips", "english", "russian"),
    [
        ("0,5", 35, "17.50", "17,50"),
        (" 0.1 ", 3, "0.30", "0,30"),
        (".07", 100, "7.00", "7,00"),
        ("0,125", 3, "0.375", "0,375"),
        ("2,0", 4, "8", "8"),
        ("1\u00a0000", 12, "12,000", "12\u00a0000"),
        ("$0.25", 15, "$3.75", "$3,75"),
        ("50 коп.", 3, "150 коп.", "150 коп."),
        (
            "999999999.99999999",
            3,
            "2,999,999,999.99999997",
            "2\u00a0999\u00a0999\u00a0999,99999997",
        ),
    ],
)
def test_a_chips_value_is_read_as_typed_and_multiplied_exactly(typed, chips, english, russian):
    value = read_chip_value(typed)
    assert [value.times(chips, words_in(each)) for each in ("en", "ru")] == [english, russian]


@pytest.mark.parametrize("typed", ["0", "-1", "−1", "1e3", "nan", "1,2,3", "1/2", ",", "1,000"])
def test_a_value_that_is_no_amount_or_is_ambiguous_is_refused(typed):
    with pytest.raises(BadOption, match=typed):
        read_chip_value(typed)
