"""The family's observations, part by part."""

from encoding_helpers import parts_seen
from support import played


def test_bets():
    match = played("minoru", "...", "Boris: bet red-7 5", "Boris: bet black 10")
    assert parts_seen(match, 0)["bets"][1].tolist() == [0, 0, 0, 0.5, 0, 1, 0]
