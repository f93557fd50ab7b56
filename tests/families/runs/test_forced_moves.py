"""The moves that a local match makes for a person."""

import pytest
from support import played

from gamester.bots.auto_moves import auto_moves_for


@pytest.mark.parametrize(
    ("game", "options", "alone", "watched"),
    [
        ("manille", {}, "pass", None),
        ("comet", {"comet": "may"}, "pass", None),
        ("comet", {"comet": "free"}, "pass", None),
        ("comet", {"comet": "must"}, "pass", "pass"),
    ],
)
def test_a_watched_player_is_asked_while_the_nine_could_be_theirs(game, options, alone, watched):
    pack = "5C 2H 3H 9D 6C ..." if game == "manille" else "5C 9D 6C ..."
    match = played(game, pack, "Anna: play 5C", **options)
    forced = auto_moves_for(match.setup.game).forced_move
    assert (forced(match.view(0), watched=False), forced(match.view(0), watched=True)) == (
        alone,
        watched,
    )
