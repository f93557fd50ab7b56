"""Speculant's exact chances, checked against the real rules."""

import random

import pytest
from likelihood import assert_likely
from support import played

import gamester
from gamester.core.cards import card
from gamester.families.speculant.chances import holding_chance, void_chance


def setup_of(game, players, **options):
    return gamester.new_match(game, players=players, **options).setup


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
