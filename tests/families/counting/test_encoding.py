"""The family's observations, part by part."""

from encoding_helpers import cards, parts_seen
from support import played


def test_bone_ace_shows_the_third_cards_and_one_s_own():
    match = played("bone-ace", "KS 5C 2D 3H 4H 6H 7S 8S 9S ... AC", "Anna: draw", "Anna: stick")
    anna, boris = parts_seen(match, 0), parts_seen(match, 1)
    assert [cards(hand) for hand in anna["cards"]] == ["AC 5C 2D KS", "6H", "9S"]
    assert [cards(hand) for hand in boris["cards"]] == ["2D", "3H 4H 6H", "9S"]
    assert (anna["total"].argmax(), boris["total"].argmax()) == (18, 13)
    assert (boris["sizes"] * 31).round().tolist() == [4, 3, 3]
    assert (boris["finished"].tolist(), boris["to_act"].tolist()) == ([1, 0, 0], [0, 1, 0])
