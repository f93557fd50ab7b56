"""The sampled odds of Manille and Comet."""

import pytest

import gamester
from gamester.analysis.odds import Sampling, odds_of
from gamester.analysis.simulation import simulate
from gamester.families.runs.odds import is_opera


def test_a_sample_repeats_with_its_seed():
    setup = gamester.new_match("comet", players=4).setup
    first, again, other = (odds_of(setup, Sampling(50, seed)).figures for seed in (1, 1, 2))
    assert first == again
    assert first["seats"] != other["seats"]
    assert sum(seat["out"] for seat in first["seats"]) == pytest.approx(1)
    assert first["opera_ci95"] > 0


def test_operas_are_those_that_manille_pays_for():
    def paid_for(deals):
        return any(("opera", 2) in event.detail("factors", ()) for event in deals[-1].log)

    setup = gamester.new_match("manille", players=5, runs="rank", manille_stops=True).setup
    counters = {"operas": is_opera, "wrong": lambda deals: is_opera(deals) != paid_for(deals)}
    counts = simulate(setup, ["casual"], deals=1000, seed=1, counters=counters).counts
    assert counts["operas"].mean > 0
    assert counts["wrong"].mean == 0
