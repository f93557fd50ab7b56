"""Each family's length of a match and of a bill, which a subclass of its games inherits."""

import pytest
from support import played

from gamester.catalogue import find_game
from gamester.games import Game
from gamester.tables.play.match_length import party_options
from gamester.tables.timing.paces import Pace
from gamester.tables.timing.pacing import pacing_for


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("minoru", 4, {"deals": 12, "bank_term": 3}),
        ("speculant", 3, {"deals": 12}),
        ("hannikin", 4, {"deals": 16}),
        ("comet", 2, {"deals": 8}),
    ],
)
def test_a_ten_minute_match(game, players, options):
    class Variant(find_game(game)):
        name = "variant"

    assert party_options(find_game(game), players) == party_options(Variant, players) == options


def test_speculant_has_more_deals_when_none_can_be_void():
    game = find_game("speculant")
    assert party_options(game, 8) == {"deals": 3}
    assert party_options(game, 8, {"speculator": False}) == {"deals": 7}


def test_a_game_of_no_family_gets_fifteen_seconds_a_player():
    assert party_options(Game, 4) == {"deals": 8}


def test_a_bill_waits_for_each_hand_of_a_showdown():
    match = played("one-and-thirty", "2C 3C 4C 2D 3D 4D 2H 3H 4H ...")
    while match.to_act:
        match.play(match.to_act[0], "stick")
    pace = Pace(bill=100, row=10, hand=1)
    assert pacing_for(match.setup.game).bill_seconds(match.deal, pace) == 103
