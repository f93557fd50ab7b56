"""The expert at Manille and Comet, as a player and in hints."""

import random

import pytest
from hint_helpers import promise_in
from support import READINGS, played, positions, random_match

import gamester
from gamester.bots.solver import solve
from gamester.core.cards import PACK, card
from gamester.families.runs.expert import RunsExpert, exact, policy
from gamester.families.runs.expert.contrasts import visible_difference
from gamester.families.runs.expert.inference import evidence_about
from gamester.games._runs import PLAY
from gamester.words import words_in

RUNS = [(game, reading) for game, reading in READINGS if game in ("manille", "comet")]
EXPERT = RunsExpert()
FOUR = ("Anna", "Boris", "Clara", "Dora")


def assess(view):
    return gamester.bot("expert", seed=1).assess(view)


def hints(match):
    return {
        each.move: words_in("en").phrase(each.reason)
        for each in assess(match.view(match.to_act[0]))
    }


@pytest.mark.parametrize(("game", "reading"), RUNS)
def test_every_move_is_assessed_best_first_and_a_seed_repeats(game, reading):
    rng = random.Random(reading)
    for players in 2, 3, 5, 10 if game == "comet" else 4:
        for match in positions(random_match(game, reading, rng, players=players, deals=1), rng):
            if not match.to_act or rng.random() > 0.04:
                continue
            view = match.view(match.to_act[0])
            assessed = assess(view)
            assert sorted(each.move for each in assessed) == sorted(view.legal_moves)
            values = [each.value for each in assessed]
            assert values == sorted(values, reverse=True)
            assert EXPERT.choose(view, random.Random(1)) == assessed[0].move
            for each in assessed:
                assert words_in("ru").phrase(each.reason) != words_in("en").phrase(each.reason)


def test_a_seat_with_no_move_has_nothing_to_assess():
    assert assess(played("comet", "...").view("Boris")) == []


def test_two_handed_values_are_the_solvers():
    match = gamester.new_match("manille", players=2, seed=2)
    match.next_deal()
    casual = gamester.bot("casual", seed=1)
    checked = 0
    while match.to_act:
        view = match.view(match.to_act[0])
        if len(view.laid) > 20 and len(view.legal_moves) > 1:
            best, value = assess(view)[0], solve(match).value
            assert best.value == value
            assert promise_in(str(best.reason)) == value
            checked += 1
        match.play(view.seat, casual.choose(view))
    assert checked


def test_no_proof_is_claimed_when_the_budget_runs_out(monkeypatch):
    monkeypatch.setattr(exact, "BUDGET", 50)
    match = gamester.new_match("manille", players=2, seed=1)
    match.next_deal()
    reasons = hints(match).values()
    assert len(reasons) == 26
    assert all("In trials" in reason for reason in reasons)


def holding(hand, *moves):
    """Four-handed Manille, in which Anna leads from this hand."""
    mine = [card(name) for name in hand.split()]
    others = [each for each in PACK if each not in mine]
    hands = [mine, others[::3], others[1::3], others[2::3]]
    pack = [each for top in range(0, 13, 3) for hand in hands for each in hand[top : top + 3]]
    return played("manille", " ".join(map(str, pack)), *moves, players=FOUR)


def test_it_sees_an_opera_and_ends_it_on_the_manille():
    match = holding("10C JC QC KC JH QH KH 9S 10S JS QS KS 9D")
    rng = random.Random(1)
    while match.to_act == [0]:
        match.play(0, EXPERT.choose(match.view(0), rng))
    assert match.balances[0] >= 39 * 2 * 2


@pytest.mark.parametrize(
    ("better", "worse", "point"),
    [
        ("KS", "3H", "The K♠ is a stop, so the lead should come back to you"),
        ("5S", "3H", "Your K♠ tops the run from 5♠"),
        ("AC", "9H", "No card leads up to your A♣"),
        ("4H", "3H", "Leading 4♥ makes your 3♥ a stop"),
        ("2S", "7S", "The run from 2♠ can take 4 of your cards, and from 7♠ only 2."),
        ("9H", "2D", "The run from 2♦ can force out your manille"),
        ("9H", "7S", "After 9♥ you still have your K♠"),
        ("AC", "9D", "Kept, the manille"),
    ],
)
def test_a_reason_names_what_tells_two_leads_apart(better, worse, point):
    view = holding("AC 6C 8C 2D 4D 9D 3H 4H 9H 2S 5S 7S KS").view(0)
    found = visible_difference(view, PLAY[card(better)], PLAY[card(worse)])
    assert words_in("en").phrase(found).startswith(point)


@pytest.mark.parametrize(("comet", "promised"), [("must", False), ("may", True)])
def test_a_stop_promises_no_lead_while_the_comet_must_follow_it(monkeypatch, comet, promised):
    monkeypatch.setattr(policy, "_SHORT_HAND", 52)  # only then is the lead worth keeping
    view = played("comet", "7D KH AS 2H ...", comet=comet).view(0)
    found = visible_difference(view, PLAY[card("7D")], PLAY[card("2H")])
    assert ("lead should come back" in str(found)) is promised


def test_leads_tell_a_beginner_from_a_skilled_player():
    def chance_of_a_beginner(*leads):
        match = holding("AC 6C 8C 2D 4D 9D 3H 4H 9H 2S 5S 7S KS", *leads)
        view = match.view("Boris")
        unseen = [each for each in PACK if each not in view.hand + view.laid]
        return evidence_about(0, view, unseen).beginner

    assert chance_of_a_beginner("Anna: play AC") > chance_of_a_beginner() > 0.2
    assert chance_of_a_beginner("Anna: play 9H") < 0.01
    assert chance_of_a_beginner("Anna: play KS", "Anna: play AC") == 0
