"""The family's guided deals."""

import pytest
from lesson_helpers import each_step

import gamester
from gamester.lessons.lesson import LEARNER


def test_the_stakes_are_the_learners_own_but_within_the_rules():
    progress = next(progress for progress in each_step("minoru") if progress.step.answer)
    with pytest.raises(gamester.IllegalMove):
        progress.answer(["bet red-7 1", "bet red 11", "done"])
    progress.answer(["bet red-7 1", "bet red 10", "done"])
    assert progress.match.balances[LEARNER] == 9
