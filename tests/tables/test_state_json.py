"""The state is joined from parts that are kept, and must still be each seat's own view."""

import json
import random

import pytest
from in_process import ok

from gamester.tables.play import event_history

GAMES = "minoru", "speculant", "one-and-thirty", "bone-ace", "hannikin", "manille", "comet"


def random_moves(app, game, rng):
    """Plays two deals, giving the table after each move, with the version before it."""
    people = app.table(game, 3, options={"deals": 2})
    live = app.registry.tables[people[0].code]
    match = live.table.play.match
    while match.to_act:
        seat, before = match.to_act[0], live.table.cursor.version
        legal = match.legal_moves(seat)
        ok(people[seat].move(rng.choice([rng.choice(legal), legal[-1]]), before))
        yield live, before


@pytest.mark.parametrize("game", GAMES)
def test_after_every_move_each_viewer_has_their_own_view(app, game):
    rng = random.Random(1)
    for live, _ in random_moves(app, game, rng):
        table = live.table
        for viewer in rng.sample(
            [None, *table.roster.seats], 3
        ):  # in any order, and not always all
            state = json.loads(live.state_json.text(viewer, table.cursor.version))
            view = table.play.match.view(table.roster.seat_of(viewer)).to_json()
            assert state["view"] == view
            assert state["legal"] == view["legal_moves"]
            for key in "seat", "to_act", "balances", "pot", "options":
                assert state[key] == view[key]


@pytest.mark.parametrize("game", GAMES)
def test_the_news_that_each_viewer_is_sent_adds_up_to_their_own_views(app, game, monkeypatch):
    monkeypatch.setattr(event_history, "DEALS_CACHED", 1000)  # so that each still has its views
    rng, heard = random.Random(2), {}
    for live, before in random_moves(app, game, rng):
        table = live.table
        for viewer in rng.sample([None, *table.roster.seats], 4):
            state = json.loads(live.state_json.text(viewer, before if viewer in heard else 0))
            heard.setdefault(viewer, []).extend(state["events"])
    assert len(table.play.history.deals) >= 2
    for viewer, events in heard.items():
        assert events == [
            {"match": 1, "deal": deal.deal_number, **event}
            for deal in table.play.history.deals
            for event in deal.view(table.roster.seat_of(viewer)).to_json()["events"]
        ]
