"""The special cards' marks, and the files that they name."""

from xml.etree import ElementTree

import pytest

from gamester.catalogue import find_game
from gamester.core.setup import make_setup
from gamester.scene.marks import marked_faces
from gamester.web.assets import STATIC
from gamester.words import words_in


@pytest.mark.parametrize(
    ("game", "rules", "expected"),
    [
        ("manille", {}, {"9D": "runs/comet"}),
        ("comet", {"reading": "foster"}, {"9D": "runs/comet"}),
        ("speculant", {}, {"KS": "speculant/speculator"}),
        ("speculant", {"changes": {"speculator": False}}, {}),
        ("bone-ace", {"reading": "cotton"}, {"AD": "counting/bone-ace"}),
        ("bone-ace", {"reading": "willughby"}, {"AH": "counting/bone-ace"}),
        ("one-and-thirty", {}, {}),
        ("hannikin", {}, {}),
        ("minoru", {}, {}),
    ],
)
def test_a_card_is_marked_only_where_the_rules_make_it_special(game, rules, expected):
    faces = marked_faces(make_setup(find_game(game), 3, **rules), words_in("en"))
    assert {face.name: face.mark for face in faces.values() if face.mark} == expected
    for mark in expected.values():
        drawing = ElementTree.parse(STATIC / "families" / f"{mark}.svg").getroot()
        assert drawing.get("viewBox") == "0 0 140 140"
