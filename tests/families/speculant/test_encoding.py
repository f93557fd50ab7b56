"""The family's observations, part by part."""

from encoding_helpers import cards, parts_seen
from support import played


def test_an_auction():
    match = played("speculant", "QD ...", "Anna: turn", "Anna: offer", "Clara: bid 5")
    parts = parts_seen(match, 1)
    assert (cards(parts["best"]), parts["bid"][0], parts["stage"].argmax()) == ("QD", 0.25, 2)
    assert (parts["seller"].tolist(), parts["bidder"].tolist()) == ([1, 0, 0], [0, 0, 1])
