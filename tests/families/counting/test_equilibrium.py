"""The expert's two-handed equilibria, and the exact sums that measure them."""

import importlib

import pytest
from support import ROOT

import gamester
from gamester.analysis.simulation import simulate
from gamester.families.counting.equilibrium import chance_of_drawing
from gamester.games._counting import total


@pytest.fixture(scope="module")
def hannikin():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "benchmarks")
        return importlib.import_module("two_handed").TwoHanded("hannikin")


def view_of(game, hands, *moves, **options):
    match = gamester.new_match(game, players=[*hands], **options)
    match.next_deal(hands=hands)
    for move in moves:
        match.play(match.to_act[0], move)
    return match.view(match.to_act[0])


def test_the_exact_sums_agree_with_the_rules(hannikin):
    eldest, dealer = hannikin.policy(lambda view: total(view.hand, 1) < (13, 9)[view.seat])
    values = hannikin.eldest_values(dealer)
    gain = sum(hands.ends(eldest[key]) @ values[key] for key, hands in hannikin.eldest.items())
    busting, values = hannikin.dealer_values(eldest)
    loss = busting + sum(hannikin.dealer.ends(dealer[key]) @ values[key] for key in dealer)
    assert gain == pytest.approx(-loss)
    played = simulate(hannikin.setup, ["stick-at-13", "stick-at-9"], deals=20_000, seed=1).seats[0]
    assert gain == pytest.approx(played.mean, abs=1.5 * played.ci95)


def test_no_reply_gains_against_the_expert_at_hannikin(hannikin):
    assert 0 <= sum(hannikin.best_replies(*hannikin.policy(chance_of_drawing))) < 0.002


def test_the_expert_mixes_its_moves_and_its_first_assessment_is_its_choice():
    view = view_of("hannikin", {"Ann": "7C", "Bob": "2D"})
    chosen = [gamester.bot("expert", seed=seed).choose(view) for seed in range(300)]
    assert chosen.count("draw") / 300 == pytest.approx(chance_of_drawing(view), abs=0.08)
    assert 0.1 < chance_of_drawing(view) < 0.9
    for seed in range(20):
        first, second = gamester.bot("expert", seed=seed).assess(view)
        assert (first.move, first.value) == (chosen[seed], second.value)


def test_the_dealer_has_an_answer_to_draws_that_the_equilibrium_never_makes():
    hands = {"Ann": "7C AC AD 2C", "Bob": "9D"}
    assert chance_of_drawing(view_of("hannikin", hands, "draw", "draw", "draw", "stick")) == 1


@pytest.mark.parametrize(
    ("game", "options", "applies"),
    [
        ("one-and-thirty", {"stake": 7}, True),
        ("one-and-thirty", {"open_busts": True}, False),
        ("bone-ace", {}, False),
    ],
)
def test_it_is_played_only_under_the_rules_that_it_was_found_for(game, options, applies):
    view = view_of(game, {"Ann": "2C 3C 4C", "Bob": "2D 3D 4D"}, **options)
    assert chance_of_drawing(view) == (1 if applies else None)
