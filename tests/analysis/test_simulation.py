import gc
import math
import statistics
import sys
from types import SimpleNamespace

import pytest

from gamester import BadOption, bot
from gamester.analysis import batches
from gamester.analysis.simulation import comparing, simulate, simulating
from gamester.analysis.tally import Tally
from gamester.analysis.trial import Trial
from gamester.analysis.workers import Workers
from gamester.catalogue import find_game
from gamester.core.setup import make_setup


def rules(game, players=4, reading=None, **options):
    return make_setup(find_game(game), players, reading, options)


def test_a_tally_gives_students_interval_however_it_is_cut():
    values = [3, -3, 0, 10**9, 7, -7, -(10**9), 0, 1, -1] * 3
    whole = Tally.of(values)
    assert Tally.of(values[:3]).merged(Tally.of(values[3:])) == whole
    margin = 2.045230 * statistics.stdev(values) / math.sqrt(len(values))
    assert whole.estimate() == pytest.approx((statistics.mean(values), margin), rel=1e-5)


def test_a_lopsided_sample_gets_a_wider_interval():
    values = [-2] * 27 + [18] * 3  # its skewness is 8/3
    students = 2.045230 * statistics.stdev(values) / math.sqrt(30)
    assert Tally.of(values).estimate().ci95 / students == pytest.approx(1.245, abs=0.001)


def test_no_interval_is_given_where_the_sample_cannot_support_one():
    assert Tally.of(range(29)).estimate() == (14, math.inf)
    assert Tally.of([-2] * 100).estimate().to_json() == {"mean": -2, "ci95": None}
    for top_up, has_interval in ("ante", True), ("pot", False):
        seats = simulate(rules("speculant", top_up=top_up), ["casual"], deals=40, seed=1).seats
        assert {seat.has_interval for seat in seats} == {has_interval}


def test_bots_sit_from_eldest_to_dealer():
    def first_mover(deals):
        return deals[0].moves[0][0]

    results = simulate(
        rules("one-and-thirty", 2),
        ["stick-at-0", "stick-at-31"],
        deals=50,
        seed=1,
        counters={
            "first": first_mover,
            "dealer": lambda deals: deals[0].dealer,
            "eldest's cards": lambda deals: len(deals[0].hands[0]),
            "dealer drew": lambda deals: len(deals[0].hands[1]) > 3,
        },
    )
    assert [each.mean for each in results.counts.values()] == [0, 1, 3, 1]


def test_speculant_is_played_until_the_pot_is_won_and_its_void_deals_are_counted():
    counters = {"void": lambda deals: deals[0].void, "pot": lambda deals: deals[-1].pot}
    results = simulate(rules("speculant", 6), ["random"], deals=300, seed=1, counters=counters)
    void = results.counts["void"]
    assert abs(void.mean - 6 / 12) < void.ci95 < 0.06
    assert results.counts["pot"].mean == 0


def test_every_step_is_what_a_shorter_run_gives_and_jobs_change_nothing():
    setup = rules("manille")
    steps = list(simulating(setup, ["casual"], deals=200, seed=5, runner=Workers(jobs=2)))
    assert len(steps) > 2
    for step in steps[1], steps[-1]:
        assert step == simulate(setup, ["casual"], deals=step.deals, seed=5, runner=Workers(jobs=1))
    assert steps[-1] != simulate(setup, ["casual"], deals=200, seed=6)


def test_intervals_cover_the_truth_about_19_times_in_20():
    # When nobody draws, eldest's whole advantage is winning the ties.
    setup = rules("hannikin", 2)
    truth = 2 * (9 * 4 * 3 + 16 * 15) / (52 * 51)
    runs = [simulate(setup, ["stick-at-0"], deals=60, seed=seed).seats[0] for seed in range(200)]
    assert 180 <= sum(abs(mean - truth) <= ci95 for mean, ci95 in runs) <= 198


def test_memory_does_not_grow_with_deals(monkeypatch):
    monkeypatch.setattr(batches, "_MAX_BATCH", 20)
    steps = simulating(rules("hannikin", 2), ["stick-at-0"], deals=10**12, seed=1)

    def blocks_after(deals):
        next(step for step in steps if step.deals >= deals)
        gc.collect()
        return sys.getallocatedblocks()

    early = blocks_after(200)
    assert blocks_after(3200) - early < 100


def test_a_comparison_pairs_shuffles_and_bots():
    single, double = rules("one-and-thirty", stake=2), rules("one-and-thirty", stake=4)
    *_, same = comparing(single, single, ["random"], deals=100, seed=2)
    assert set(same.difference) == {(0, math.inf)}
    *_, doubled = comparing(single, double, ["random"], deals=100, seed=2)
    assert doubled.difference == doubled.first
    assert doubled.second == simulate(double, ["random"], deals=100, seed=2).seats


@pytest.mark.parametrize("game", ["one-and-thirty", "bone-ace", "hannikin"])
@pytest.mark.parametrize("options", [{}, {"ace": 11, "open_busts": True, "instant_win": True}])
def test_the_short_cut_for_stick_at_makes_the_bot_s_own_moves(game, options):
    setup = rules(game, **options)
    limits = 12, 27, 29, 40
    quick = Trial(setup, [f"stick-at-{limit}" for limit in limits])
    bots = [bot(f"stick-at-{limit}") for limit in limits]
    by_view = [lambda seed, each=each: SimpleNamespace(choose=each.choose) for each in bots]
    slow = Trial(setup, by_view)
    for number in range(100):
        assert quick.play(1, number)[0].log == slow.play(1, number)[0].log


def test_seats_and_deals_get_bots_with_seeds_of_their_own():
    seeds = []

    class Sticker:
        def __init__(self, seed):
            seeds.append(seed)

        def choose(self, view):
            return "stick"

    trial = Trial(rules("hannikin"), [Sticker])
    seeds.clear()
    for number in range(5):
        trial.play(7, number)
    assert len(set(seeds)) == 20


@pytest.mark.parametrize(
    ("setup", "bots", "deals", "cause"),
    [
        (rules("speculant", peeking=True), ["casual"], 1, "peeking"),
        (rules("comet"), ["casual"] * 3, 1, "Seats: 4; bots: 3"),
        (rules("comet"), ["stick-at-27"], 1, "plays only"),
        (rules("comet"), ["os:getcwd"], 1, "no bot"),
        (rules("comet"), ["casual"], 0, "from 1"),
    ],
)
def test_refusals(setup, bots, deals, cause):
    with pytest.raises(BadOption, match=cause):
        simulate(setup, bots, deals=deals, seed=1)
