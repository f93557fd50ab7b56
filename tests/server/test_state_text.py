"""The state is joined from parts that are kept, and must still be each seat's own view."""

import json
import random

import pytest
from tabling import ok

GAMES = "minoru", "speculant", "one-and-thirty", "bone-ace", "hannikin", "manille", "comet"


@pytest.mark.parametrize("game", GAMES)
def test_after_every_move_each_viewer_has_their_own_view(house, game):
    people = house.table(game, 3, options={"deals": 2})
    live, rng = house.hall.tables[people[0].code], random.Random(1)
    table, match = live.table, live.table.match
    while match.to_act:
        seat = match.to_act[0]
        legal = match.legal_moves(seat)
        ok(people[seat].move(rng.choice([rng.choice(legal), legal[-1]]), table.version))
        for viewer in rng.sample([None, *table.seats], 3):  # in any order, and not always all
            state = json.loads(live.states.text(viewer, table.version))
            view = match.view(table.seat_of(viewer)).to_json()
            assert state["view"] == view
            assert state["legal"] == view["legal_moves"]
            for key in "seat", "to_act", "balances", "pot", "options":
                assert state[key] == view[key]
