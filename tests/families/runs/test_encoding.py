"""The family's observations, part by part."""

import pytest
from encoding_helpers import cards, parts_seen
from support import played


def test_a_run():
    match = played("manille", "2S 3S 9H 4S ...", "Anna: play 2S", "Anna: play 3S", "Anna: pass")
    parts = parts_seen(match, 2)
    assert (cards(parts["played"][0]), cards(parts["needed"])) == ("2S 3S", "4S")
    assert cards(parts["lacks"][0]) == "4S"
    assert parts["streak"][0] == pytest.approx(2 / 17)
