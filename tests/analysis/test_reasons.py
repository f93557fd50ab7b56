"""Reasons are true, and the figures that they show favour the move that they advise."""

import random
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from support import GAMES, played, positions, random_match

from gamester.analysis.review import compare_moves, mistake_in, review
from gamester.bots.expert import Expert, expert_strategy
from gamester.bots.expert.wording import figures_shown
from gamester.catalogue import all_games
from gamester.families.runs.expert import exact, monte_carlo
from gamester.games._counting import VALUES
from gamester.words import words_in

RECORDS = Path(__file__).with_name("reviews")
ENGLISH, RUSSIAN = words_in("en"), words_in("ru")
# Whether more of it is better (1) or worse (-1), for each measure that is shown of both moves.
DIRECTIONS = {"wins": 1, "mean": 1, "result": 1, "buys": 1, "own_cards": 1, "others_cards": -1}
CLEAR_GAP = 0.1


def figures_in(phrase):
    """By measure and move, from the very blanks that are shown."""
    found = defaultdict(dict)
    for each in figures_shown(phrase):
        found[each.measure][each.move] = each.number
    return dict(found)


def leanings(reason, view, better, worse):
    """For each thing that is shown, above 0 if it favours the better move, and below if not."""
    shown, found = figures_in(reason), {}
    for measure, direction in DIRECTIONS.items():
        if of := shown.get(measure):
            # Only the move that bets nothing, or one whose result is unproved, goes without.
            assert len(of) == 2 or measure in ("mean", "result")
            if len(of) == 2 or "done" in (better, worse):
                found[measure] = direction * (of.get(better, 0) - of.get(worse, 0))
    if "gain" in shown:
        found["gain"] = shown["gain"][better]
    if "safe_total" in shown:
        seen = {card for hand in view.hands for card in hand}
        values = VALUES[view.setup.options["ace"]]
        highest = max(values[card] for card in view.setup.cards if card not in seen)
        found["safe"] = 1 if shown["safe_total"][better] + highest <= view.facts.target else -1
    if "price" in shown and "buys" not in shown:
        worth, prices = shown["worth"][None], shown["price"]
        profit = {m: (worth - price) * (1 if m.amount else -1) for m, price in prices.items()}
        buys_at_once = better.amount == view.setup.options["limit"] and profit[better] > 0
        found["price"] = 1 if buys_at_once else profit.get(better, 0) - profit.get(worse, 0)
    if "hitter" in shown:  # the one reason that may own up to a figure against it
        assert shown["hitter"][better] > 0 < found["gain"]
        found.pop("wins", None)
    return found


def assert_supports(reason, view, better, worse, gap):
    found, told = leanings(reason, view, better, worse), f"{better} over {worse}: {reason}"
    # Bids that are too low to buy are all worth the same, whatever they would have gained.
    if gap:
        assert min(found.values(), default=0) >= 0, told
    # An offer gains by a guess at the bids, and a peek breaks a rule: neither shows a figure.
    if gap >= CLEAR_GAP * max(1, view.pot / 10) and better != "offer" and worse != "peek":
        assert max(found.values(), default=0) > 0, told
    assert not {*RUSSIAN.phrase(reason)} & {*"abcdefghijklmnopqrstuvwxyz{}"}, told
    return found


def choices(game, rng, matches, share):
    readings = [*all_games()[game].readings]
    for number in range(matches):
        match = random_match(game, readings[number % len(readings)], rng, deals=1)
        if match.options.get("ties") == "all" and number > 3:
            continue  # such a track's odds are slow to find
        for position in positions(match, rng, most_deals=1):
            if position.to_act and rng.random() < share:
                view = position.view(rng.choice(position.to_act))
                if len(view.legal_moves) > 1:
                    yield view


@pytest.mark.parametrize("game", GAMES)
def test_the_figures_shown_favour_the_move_advised(game, monkeypatch):
    # Fewer trials make the values rougher, which is a harder test of what is said about them.
    monkeypatch.setattr(monte_carlo.estimate, "__defaults__", (64,))
    monkeypatch.setattr(exact, "BUDGET", 1000)
    rng, measures = random.Random(game), Counter()
    matches, share = (25, 0.3) if all_games()[game].family == "runs" else (40, 0.6)
    for view in choices(game, rng, matches, share):
        strategy, ranked = expert_strategy(view.setup), Expert(1).value_moves(view)
        pairs = [(ranked[0], strategy.runner_up(ranked))]  # a hint
        for _ in range(min(4, len(ranked) - 1)):
            one, other = (ranked[n] for n in sorted(rng.sample(range(len(ranked)), 2)))
            pairs += [(one, other), (strategy.improvement(other, ranked), other)]
        for better, worse in pairs:
            reason = strategy.explain_difference(view, better, worse)
            gap = better.value - worse.value
            measures.update([*assert_supports(reason, view, better.move, worse.move, gap)])
    assert measures.total() > 100
    assert len(measures) > 1


def reviewed(name):
    found = review(RECORDS / f"{name}.toml")
    for each in found.mistakes:
        assert max(assert_supports(each.reason, each.view, each.best, each.made, 1).values()) > 0
    return found, {(each.deal, each.move): each for each in found.mistakes}


def test_the_reason_to_pass_is_the_overpayment():
    _, mistakes = reviewed("speculant")
    assert ENGLISH.phrase(mistakes[4, 12].reason) == (
        "9♦ wins 2 times in 10, so it is worth about 7.3 chips. "
        "To bid 11 is to overpay, and passing costs nothing."
    )


@pytest.mark.parametrize(("name", "place"), [("one-and-thirty", (5, 5)), ("hannikin", (1, 4))])
def test_a_draw_that_wins_less_often_is_advised_for_the_hitter(name, place):
    mistake = reviewed(name)[1][place]
    shown = figures_in(mistake.reason)
    assert shown["wins"]["draw"] < shown["wins"]["stick"]
    assert (shown["hitter"], shown["gain"]) == ({"draw": 9}, {"draw": round(mistake.cost, 1)})
    assert "a Hitter is paid double" in str(mistake.reason)


def test_the_chance_of_a_hitter_is_the_share_of_cards_that_make_one():
    view = played("one-and-thirty", "KC QC JC ...").view(0)
    [draw] = (each for each in Expert().value_moves(view) if each.move == "draw")
    assert draw.figures["hits"] == pytest.approx(4 / 49)


def test_only_a_bet_that_loses_on_average_is_a_mistake():
    found, mistakes = reviewed("minoru")
    assert [(each.mistakes, each.choices) for each in found.accounts[1:3]] == [(1, 8), (0, 8)]
    assert {each.made.target for each in found.mistakes} == {"red", "red-7", "red-10"}
    assert (mistakes[4, 6].made, mistakes[4, 6].best) == ("bet red 6", "bet black 10")


def test_two_leads_that_both_keep_the_lead_are_told_apart():
    mistake = reviewed("manille")[1][1, 43]
    assert ENGLISH.phrase(mistake.reason) == (
        "The run from 2♦ can take 7 of your cards, and from J♦ only 3. "
        "If both play perfectly, you win 6 chips with 2♦; with J♦, you lose 1 chip."
    )


def test_any_two_moves_are_compared_as_the_review_would():
    view = played("comet", "...", seed=1).view(0)
    worst = Expert(0).value_moves(view)[-1].move
    best, cost, reason = mistake_in(view, worst)
    for pair in (best, worst), (worst, best):
        found = compare_moves(view, *pair)
        assert (*found[:4], str(found.reason)) == (best, worst, cost, True, str(reason))
    assert figures_in(reason)["gain"] == {best: round(cost, 1)}
    assert mistake_in(view, best) is None
