"""How the others' hands will end, judging by what they have done.

Their style of play is unknown, so several styles are weighted by how well each explains the
number of cards that the earlier players drew. A rival's cards are drawn as if from a full pack.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from operator import mul
from statistics import fmean
from typing import NamedTuple

from gamester.core.view import View
from gamester.families.counting.showdown import DrawRules, Prospects, best_play, prospects
from gamester.families.counting.totals import BUST, FinalTotals
from gamester.games._counting import VALUES

# How far from the usual total a table tends to stick, and that style's prior probability.
# None is a table that draws at random.
_STYLE_PRIORS = {None: 0.03, -3: 0.04, -1: 0.25, 0: 0.43, 1: 0.25}
_DEVIATION_DECAY = 0.2  # each point further from the table's threshold is this much less likely
_RANDOM_PLAYER_SHARE = 0.02  # the share of random players at any other table
_MAX_USUAL_MARGIN = 5

_ANY_VALUE = range(1, 12)


class Rival(NamedTuple):
    """What is known of one other player."""

    first_card: range  # the values that one of their dealt cards may have
    draws: int | None  # None until their turn is over
    standing: bool  # known not to be over the target


class RivalEstimate(NamedTuple):
    prospects: Prospects
    cards_hidden: int  # in the hands of those who have played
    points_hidden: float  # what those cards are thought to add up to


class _RivalOutcome(NamedTuple):
    likelihood: float
    finish: FinalTotals
    total: float


def estimate_rivals(view: View, rules: DrawRules) -> RivalEstimate:
    assert view.seat is not None
    values = VALUES[rules.ace]
    first_card = {}
    for event in view.events:
        if event.kind == "answered" and event.amount:
            low, high = _ANY_VALUE[: event.amount], _ANY_VALUE[event.amount :]
            first_card[event.seat] = low if event.detail("can") else high

    rivals = []
    cards_hidden = points_shown = 0
    for place in range(rules.players):
        seat = (view.dealer + 1 + place) % rules.players
        if seat == view.seat or seat in view.facts.out:
            continue
        hand = view.hands[seat]
        shown = sum(values[card] for card in hand if card)  # at most Bone Ace's third card
        known = range(shown, shown + 1) if shown else first_card.get(seat, _ANY_VALUE)
        if seat in view.facts.finished:
            draws = len(hand) - rules.cards_each
            rivals.append(Rival(known, draws, view.setup.options["open_busts"]))
            cards_hidden += hand.count(None)
            points_shown += shown
        else:
            rivals.append(Rival(known, None, False))
    outlook, points = _average_over_styles(rules, tuple(rivals))
    return RivalEstimate(outlook, cards_hidden, points - points_shown)


@lru_cache(maxsize=1024)
def _average_over_styles(rules: DrawRules, rivals: tuple[Rival, ...]) -> tuple[Prospects, float]:
    """Our prospects, and the sum of the totals of those who have played."""
    played = sum(rival.draws is not None for rival in rivals)
    weights, outlooks, points = [], [], []
    for shift, prior in _STYLE_PRIORS.items():
        outcomes = [_outcome(rules, rival, shift) for rival in rivals]
        finishes = [outcome.finish for outcome in outcomes]
        weights.append(prior * prod(outcome.likelihood for outcome in outcomes[:played]))
        outlooks.append(prospects(rules, finishes[:played], finishes[played:]))
        points.append(sum(outcome.total for outcome in outcomes[:played]))

    whole = sum(weights)

    def mean(figures: Sequence[float]) -> float:
        return float(sum(map(mul, weights, figures)) / whole)

    wins = [mean(each) for each in zip(*(outlook.wins for outlook in outlooks), strict=True)]
    values = [mean(each) for each in zip(*(outlook.values for outlook in outlooks), strict=True)]
    return Prospects(wins, values), mean(points)


@lru_cache(maxsize=8192)
def _outcome(rules: DrawRules, rival: Rival, shift: int | None) -> _RivalOutcome:
    threshold = None if shift is None else _usual_total(rules) + shift
    finish = [0.0] * (rules.target + 1)
    points = 0.0
    for (draws, total), chance in _endings(rules, rival.first_card, threshold).items():
        if rival.draws is not None and (
            draws != rival.draws
            or (rival.standing and total > rules.target)
            or (rules.instant_win and total == rules.target)
        ):
            continue
        finish[total if total <= rules.target else BUST] += chance
        points += chance * total
    likelihood = sum(finish)
    return _RivalOutcome(
        likelihood, tuple(chance / likelihood for chance in finish), points / likelihood
    )


def _usual_total(rules: DrawRules) -> int:
    """Most people stick at the same total in every seat, near what is best in the early ones."""
    return max(int(fmean(best_play(rules)[:-1]) + 0.5), rules.target - _MAX_USUAL_MARGIN)


@lru_cache(maxsize=512)
def _endings(
    rules: DrawRules, first_card: range, threshold: int | None
) -> dict[tuple[int, int], float]:
    """The chance of each number of draws and final total, for one who sticks near `threshold`."""
    target = rules.target
    weights = {n: _DEVIATION_DECAY ** abs(n - (threshold or 0)) for n in rules.thresholds}
    whole = sum(weights.values())
    # Totals only rise, so whoever draws on a total has drawn on all those before it.
    draws_on = [sum(w for n, w in weights.items() if n > t) / whole for t in range(target)]
    random_share = 1.0 if threshold is None else _RANDOM_PLAYER_SHARE

    endings: dict[tuple[int, int], float] = defaultdict(float)
    for (draws, before, total), chance in _draws(rules, first_card).items():
        by_threshold, by_coin = draws_on[before], 0.5**draws
        if total < target:
            by_threshold, by_coin = by_threshold - draws_on[total], by_coin / 2
        endings[draws, total] += chance * (
            random_share * by_coin + (1 - random_share) * by_threshold
        )
    return dict(endings)


@lru_cache(maxsize=64)
def _draws(rules: DrawRules, first_card: range) -> dict[tuple[int, int, int], float]:
    """For one who never sticks: the chance that a given draw leads from one total to another.

    The dealt hand is draw 0, from a total of 0.
    """
    size = sum(copies for _, copies in rules.pack)
    shares = {value: copies / size for value, copies in rules.pack}

    def with_a_card(totals: dict[int, float]) -> dict[int, float]:
        after: dict[int, float] = defaultdict(float)
        for total, chance in totals.items():
            for value, share in shares.items():
                after[total + value] += chance * share
        return after

    totals = {value: share for value, share in shares.items() if value in first_card}
    for _ in range(rules.cards_each - 1):
        totals = with_a_card(totals)
    if rules.instant_win:
        totals.pop(rules.target, None)
    steps = {(0, 0, total): chance for total, chance in totals.items()}
    draws = 0
    while totals := {total: chance for total, chance in totals.items() if total < rules.target}:
        draws += 1
        for total, chance in totals.items():
            for value, share in shares.items():
                steps[draws, total, total + value] = chance * share
        totals = with_a_card(totals)
    return steps
