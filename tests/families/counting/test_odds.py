"""The counting games' exact odds, checked against the real rules."""

from collections import Counter
from itertools import permutations

import pytest
from likelihood import assert_likely

import gamester
from gamester.analysis.simulation import simulate
from gamester.analysis.trial import Trial
from gamester.families.counting.odds import bone_chances
from gamester.families.counting.showdown import DrawRules, best_play, best_replies, prospects
from gamester.families.counting.totals import BUST, chances_by_total, paths, sticking_at
from gamester.games.bone_ace import bone_rank


def setup_of(game, players, **options):
    return gamester.new_match(game, players=players, **options).setup


def test_the_bone_agrees_with_every_way_to_deal_three_cards():
    setup = setup_of("bone-ace", 3)
    ranks = [bone_rank(each, "AD") for each in setup.cards]
    winners = Counter(hands.index(max(hands)) for hands in permutations(ranks, 3))
    assert bone_chances(setup) == [winners[seat] / winners.total() for seat in range(3)]


def test_the_bone_agrees_with_play():
    setup = setup_of("bone-ace", 8, reading="willughby")
    deals = (Trial(setup, ["stick-at-0"]).play(1, number)[0] for number in range(2000))
    winners = Counter(event.seat for deal in deals for event in deal.log if event.kind == "bone")
    assert sum(bone_chances(setup)) == pytest.approx(1)
    for seat, chance in enumerate(bone_chances(setup)):
        assert_likely(winners[seat], 2000, chance)


def test_a_total_made_in_few_ways():
    # With aces at 11, a Hannikin total of 4 is a four, or a pair of twos. Any ace makes 15.
    four, twos = 4 / 52, 4 / 52 * 3 / 51
    hitter = (four * 4 / 51 + twos * 4 / 50) / (four + twos)
    pack = DrawRules.of(setup_of("hannikin", 2, ace=11)).pack
    assert chances_by_total(15, 1, pack)[4][:2] == (0, pytest.approx(hitter))


@pytest.mark.parametrize(
    ("game", "ace"), [("one-and-thirty", 1), ("one-and-thirty", 11), ("hannikin", 1)]
)
def test_busts_and_hitters_from_each_total_agree_with_play(game, ace):
    setup = setup_of(game, 4, ace=ace)
    rules = DrawRules.of(setup)
    target = rules.target
    trial = Trial(setup, [f"stick-at-{target}"])
    held, busts, hitters, in_the_end = Counter(), Counter(), Counter(), Counter()
    for number in range(1500):
        [deal] = trial.play(1, number)
        for hand, last in zip(deal.hands, deal.totals, strict=True):
            values = [ace if each.rank == 1 else min(each.rank, 10) for each in hand]
            for size in range(rules.cards_each, len(hand)):
                total, then = sum(values[:size]), sum(values[: size + 1])
                held[total] += 1
                busts[total] += then > target
                hitters[total] += then == target
                in_the_end[total] += last == target
    for total, chances in chances_by_total(target, rules.cards_each, rules.pack).items():
        if held[total] > 200:
            for seen, chance in zip((busts, hitters, in_the_end), chances, strict=True):
                assert_likely(seen[total], held[total], chance)


@pytest.mark.parametrize(
    ("game", "threshold", "options"),
    [
        ("one-and-thirty", 27, {}),
        ("bone-ace", 29, {"reading": "willughby", "ace": 11}),
        ("hannikin", 11, {"stake": 5}),
    ],
)
def test_final_totals_and_each_seats_takings_agree_with_play(game, threshold, options):
    setup = setup_of(game, 3, **options)
    rules = DrawRules.of(setup)
    finish = sticking_at(paths(rules.target, rules.cards_each, rules.pack), threshold)
    assert sum(finish) == pytest.approx(1)

    def takings(seat):
        return lambda deals: sum(
            event.amount * ((event.to == seat) - (event.seat == seat))
            for event in deals[0].log
            if event.reason in ("pot", "hitter")
        )

    counters = {seat: takings(seat) for seat in range(3)}
    counters["bust"] = lambda deals: deals[0].totals[2] > rules.target
    counts = simulate(
        setup, [f"stick-at-{threshold}"], deals=4000, seed=1, counters=counters
    ).counts
    assert_likely(4000 * counts["bust"].mean, 4000, finish[BUST])
    for seat in range(3):
        values = prospects(rules, [finish] * seat, [finish] * (2 - seat)).values
        expected = sum(chance * value for chance, value in zip(finish, values, strict=True))
        assert counts[seat].mean == pytest.approx(expected, abs=1.7 * counts[seat].ci95)


def test_when_to_stick():
    def rules(players):
        return DrawRules.of(setup_of("one-and-thirty", players))

    assert best_play(rules(2))[0] < best_play(rules(4))[0] < best_play(rules(8))[0]
    # When all the others draw to 31, the dealer loses nothing by a bust.
    assert best_replies(rules(4), 31)[-1] == 31
    assert best_replies(rules(4), 27) == [28, 28, 29, 29]
