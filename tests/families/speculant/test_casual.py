"""The casual bot at Speculant."""

import pytest
from support import played

import gamester
from gamester.analysis.simulation import simulate


def count(matches):
    return lambda deals: sum(matches(event) for event in deals[-1].log)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_cards_are_offered_and_sold_but_deals_do_not_drag(players):
    counters = {
        "offers": count(lambda event: event.kind == "offered"),
        "sales": count(lambda event: event.reason == "sale"),
        "bids": count(lambda event: bool(event.move and event.move.amount)),
    }
    setup = gamester.new_match("speculant", players=players).setup
    counts = simulate(setup, ["casual"], deals=150, seed=1, counters=counters).counts
    assert counts["sales"].mean > 0.3
    assert counts["offers"].mean < 2
    assert counts["bids"].mean < 4


def test_a_card_worth_more_than_the_limit_is_never_offered():
    view = played("speculant", "AD ...", "Anna: turn", ante=50).view(0)
    assert {gamester.bot("casual", seed=seed).choose(view) for seed in range(50)} == {"keep"}
