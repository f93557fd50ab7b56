"""Checking a count from random play against an exact chance."""


def assert_likely(times, trials, chance):
    assert abs(times - trials * chance) <= 3.5 * (trials * chance * (1 - chance)) ** 0.5 + 1e-6
