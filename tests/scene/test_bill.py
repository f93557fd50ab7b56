"""A page adds up a person's own lines of the bill, so they must come to what that seat gained."""

import random

import pytest
from support import READINGS, positions, random_match

from gamester.scene import scene
from gamester.words import words_in


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_each_seats_lines_come_to_its_gain(game, reading):
    rng = random.Random(game + reading)
    for _ in range(4):
        for match in positions(random_match(game, reading, rng), rng):
            if match.to_act:
                continue
            bill = scene(match.view(None), words_in("en")).bill
            sums = [0] * len(bill.gains)
            for line in bill.lines:
                for seat in line.payers:
                    sums[seat] -= line.chips * max(1, len(line.payees))
                for seat in line.payees:
                    sums[seat] += line.chips * max(1, len(line.payers))
            assert sums == bill.gains
