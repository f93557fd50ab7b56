"""Calculated figures, held against the real rules."""

import random
from collections import Counter
from itertools import permutations

import pytest
from support import played

import gamester
from gamester.analysis.simulation import simulate
from gamester.analysis.trial import Trial
from gamester.core.cards import card
from gamester.families.counting.bone_chances import bone_chances
from gamester.families.counting.showdown import Terms, best_play, best_replies, prospects
from gamester.families.counting.totals import BUST, chances_by_total, paths, sticking_at
from gamester.families.speculant.chances import holding_chance, void_chance
from gamester.games.bone_ace import bone_rank


def setup_of(game, players, **options):
    return gamester.new_match(game, players=players, **options).setup


def assert_likely(times, trials, chance):
    assert abs(times - trials * chance) <= 3.5 * (trials * chance * (1 - chance)) ** 0.5 + 1e-6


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
    pack = Terms.of(setup_of("hannikin", 2, ace=11)).pack
    assert chances_by_total(15, 1, pack)[4][:2] == (0, pytest.approx(hitter))


@pytest.mark.parametrize(
    ("game", "ace"), [("one-and-thirty", 1), ("one-and-thirty", 11), ("hannikin", 1)]
)
def test_busts_and_hitters_from_each_total_agree_with_play(game, ace):
    setup = setup_of(game, 4, ace=ace)
    terms = Terms.of(setup)
    target = terms.target
    trial = Trial(setup, [f"stick-at-{target}"])
    held, busts, hitters, in_the_end = Counter(), Counter(), Counter(), Counter()
    for number in range(1500):
        [deal] = trial.play(1, number)
        for hand, last in zip(deal.hands, deal.totals, strict=True):
            values = [ace if each.rank == 1 else min(each.rank, 10) for each in hand]
            for size in range(terms.cards_each, len(hand)):
                total, then = sum(values[:size]), sum(values[: size + 1])
                held[total] += 1
                busts[total] += then > target
                hitters[total] += then == target
                in_the_end[total] += last == target
    for total, chances in chances_by_total(target, terms.cards_each, terms.pack).items():
        if held[total] > 200:
            for seen, chance in zip((busts, hitters, in_the_end), chances, strict=True):
                assert_likely(seen[total], held[total], chance)


@pytest.mark.parametrize(
    ("game", "enough", "options"),
    [
        ("one-and-thirty", 27, {}),
        ("bone-ace", 29, {"reading": "willughby", "ace": 11}),
        ("hannikin", 11, {"stake": 5}),
    ],
)
def test_final_totals_and_each_seats_takings_agree_with_play(game, enough, options):
    setup = setup_of(game, 3, **options)
    terms = Terms.of(setup)
    finish = sticking_at(paths(terms.target, terms.cards_each, terms.pack), enough)
    assert sum(finish) == pytest.approx(1)

    def takings(seat):
        return lambda deals: sum(
            event.amount * ((event.to == seat) - (event.seat == seat))
            for event in deals[0].log
            if event.reason in ("pot", "hitter")
        )

    counters = {seat: takings(seat) for seat in range(3)}
    counters["bust"] = lambda deals: deals[0].totals[2] > terms.target
    counts = simulate(setup, [f"stick-at-{enough}"], deals=4000, seed=1, counters=counters).counts
    assert_likely(4000 * counts["bust"].mean, 4000, finish[BUST])
    for seat in range(3):
        values = prospects(terms, [finish] * seat, [finish] * (2 - seat)).values
        expected = sum(chance * value for chance, value in zip(finish, values, strict=True))
        assert counts[seat].mean == pytest.approx(expected, abs=1.7 * counts[seat].ci95)


def test_when_to_stick():
    def terms(players):
        return Terms.of(setup_of("one-and-thirty", players))

    assert best_play(terms(2))[0] < best_play(terms(4))[0] < best_play(terms(8))[0]
    # When all the others draw to 31, the dealer loses nothing by a bust.
    assert best_replies(terms(4), 31)[-1] == 31
    assert best_replies(terms(4), 27) == [28, 28, 29, 29]


@pytest.mark.parametrize("players", range(2, 11))
def test_the_speculator_voids_a_twelfth_of_the_deals_for_each_player(players):
    assert void_chance(setup_of("speculant", players)) == pytest.approx(players / 12)
    assert void_chance(setup_of("speculant", players, speculator=False)) == 0


@pytest.mark.parametrize(
    ("pack", "best", "turned", "options"),
    [
        ("QD 6C 7C 8C", "QD", None, {}),
        ("6C AH 7C 8C", "AH", None, {"speculator": False}),
        ("6C 7C 8C JS 9C 10C JC QC KC AS", "JS", "AS", {"trump": "turned"}),
    ],
)
def test_the_best_cards_chance_agrees_with_play(pack, best, turned, options):
    def turn_cards(match, until):
        while match.to_act and match.deal.to_come > until:
            match.play(match.to_act[0], match.legal_moves(match.to_act[0])[0])
        return match

    view = turn_cards(played("speculant", pack, **options), 5).view(0)
    rng = random.Random(1)
    ends = (turn_cards(view.sample(rng), 0).deal for _ in range(1500))
    held = sum(not deal.void and deal.best is card(best) for deal in ends)
    assert_likely(held, 1500, holding_chance(view.setup, card(best), 5, turned and card(turned)))


def test_cards_that_cannot_be_best():
    setup = setup_of("speculant", 4)
    assert holding_chance(setup, card("KS"), 5, None) is None
    # Only the two other plain sixes fail to beat a plain six.
    assert holding_chance(setup, card("6C"), 9, None) == 0
    assert holding_chance(setup, card("6C"), 8, None) is None
