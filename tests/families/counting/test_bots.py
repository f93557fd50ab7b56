"""The casual bot and stick-at-N at counting games."""

import pytest
from support import played

import gamester


def test_temperaments_differ_only_where_the_choice_is_close():
    def choices(pack):
        view = played("one-and-thirty", pack).view(0)
        return {gamester.bot("casual", seed=seed).choose(view) for seed in range(50)}

    assert choices("KC QC 3C ...") == {"draw"}
    assert choices("KC QC 7C ...") == {"draw", "stick"}
    assert choices("KC QC JC ...") == {"stick"}


@pytest.mark.parametrize(("enough", "move"), [(26, "stick"), (27, "stick"), (28, "draw")])
def test_stick_at_n_draws_only_under_n(enough, move):
    view = played("one-and-thirty", "KC QC 7C ...").view(0)
    assert gamester.bot(f"Stick at {enough}").choose(view) == move
