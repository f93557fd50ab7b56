"""The expert at Speculant."""

import random
from itertools import groupby
from statistics import fmean, stdev

import pytest
from support import played

import gamester
from gamester.analysis.trial import Trial

EXPERT = gamester.bot("expert")
TURNED = ("Anna: turn",)
OFFERED = (*TURNED, "Anna: offer")
# With three players and eight cards to come, K♦ must miss both A♦ and K♠ among 35 unseen cards.
KING_HOLDS = (27 / 35) * (26 / 34)


def assessed(match, seat):
    return {each.move: each for each in EXPERT.assess(match.view(seat))}


def test_a_sale_is_measured_against_the_exact_worth():
    found = assessed(played("speculant", "KD ...", *OFFERED, "Boris: bid 10", "Clara: pass"), 0)
    assert found["refuse"].value - found["accept"].value == pytest.approx(30 * KING_HOLDS - 10)
    assert str(found["refuse"].reason) == (
        "KD wins 6 times in 10, so it is worth about 18 chips. "
        "The bid of 10 is less than that, so it pays to keep the card."
    )


@pytest.mark.parametrize(("bid", "answer"), [(17, "refuse"), (18, "accept")])
def test_it_sells_only_above_the_worth(bid, answer):
    match = played("speculant", "KD ...", *OFFERED, f"Boris: bid {bid}", "Clara: pass")
    assert EXPERT.choose(match.view(0)) == answer


@pytest.mark.parametrize(("limit", "move"), [(17, "keep"), (18, "offer"), (0, "offer")])
def test_it_never_offers_what_the_limit_could_take_too_cheaply(limit, move):
    assert EXPERT.choose(played("speculant", "KD ...", *TURNED, limit=limit).view(0)) == move


def test_it_forces_the_sale_of_a_card_worth_more_than_the_limit():
    assert EXPERT.choose(played("speculant", "AD ...", *OFFERED).view(1)) == "bid 20"


def test_it_bids_up_to_the_worth_and_no_further():
    assert (
        EXPERT.choose(played("speculant", "KD ...", *OFFERED, "Boris: bid 16").view(2)) == "bid 17"
    )
    assert EXPERT.choose(played("speculant", "KD ...", *OFFERED, "Boris: bid 17").view(2)) == "pass"


def test_it_goes_on_offering_rubbish_only_where_someone_overbids():
    def second_offer(*auction):
        match = played("speculant", "7C 6H ...", *OFFERED, *auction, "Boris: turn")
        return EXPERT.choose(match.view(0))

    assert second_offer("Boris: pass", "Clara: pass") == "keep"
    assert second_offer("Boris: bid 5", "Clara: pass", "Anna: refuse") == "offer"


def test_auctions_among_experts_do_not_crawl():
    setup = gamester.new_match("speculant", players=5, ante=100, limit=0).setup
    lengths = []
    for number in range(3):
        moves = [move for _, move in Trial(setup, ["expert"]).play(1, number)[-1].moves]
        for bidding, run in groupby(moves, lambda move: move.verb in ("bid", "pass")):
            lengths += [sum(move.verb == "bid" for move in run)] * bidding
    assert 2 <= max(lengths) <= 9


@pytest.mark.parametrize(
    "options",
    [{}, {"trump": "turned", "top_up": "pot"}, {"speculator": False}],
)
def test_values_are_the_mean_of_what_the_rules_pay(options):
    bought_blind = ("Anna: keep", "Boris: offer", "Clara: bid 20")
    match = played("speculant", "JD ...", *TURNED, *bought_blind, blind_sales=True, **options)
    view, rng = match.view(1), random.Random(1)
    gains = []
    for _ in range(1500):
        sample = view.sample(rng)
        while sample.to_act:
            sample.play(sample.to_act[0], sample.legal_moves(sample.to_act[0])[0])
        gains.append(sample.balances[1] - match.balances[1])
    error = 3 * stdev(gains) / len(gains) ** 0.5
    assert assessed(match, 1)["turn"].value == pytest.approx(fmean(gains), abs=error)


def test_a_blind_card_is_bought_only_below_its_worth():
    # It wins 1 time in 12, and 1 time in 36 it is the Speculator and saves a top-up of 10.
    offered = played(
        "speculant", "...", "Anna: offer", "Boris: bid 2", "Clara: pass", blind_sales=True
    )
    found = assessed(offered, 0)
    assert found["refuse"].value - found["accept"].value == pytest.approx(30 / 12 + 10 / 36 - 2)
