"""The expert's quick playouts and sampled deals, against the real rules."""

import random
from collections import Counter
from itertools import islice

import pytest
from support import READINGS, played, positions, random_match

from gamester.core.cards import PACK, bits, card, cards_in
from gamester.families.runs.expert.playout import playout_from
from gamester.families.runs.expert.policy import lead_lowest
from gamester.families.runs.expert.sampling import sample_deals
from gamester.games._runs import PASS, PLAY

RUNS = [(game, reading) for game, reading in READINGS if game in ("manille", "comet")]


def turns(game, reading, matches, share):
    """Some positions of random matches, under random house rules."""
    rng = random.Random(f"{game}/{reading}")
    for _ in range(matches):
        for match in positions(random_match(game, reading, rng, deals=1), rng):
            if match.to_act and rng.random() < share * len(match.legal_moves(match.to_act[0])):
                yield match, rng


def check_playout(match, move, playout):
    [me], real, trace = match.to_act, match.copy(), []
    leads = [(playout.lead, lead_lowest)[seat % 2] for seat in range(len(match.players))]
    result = playout.play(match.deal.held.copy(), leads, move.card.bit if move.card else 0, trace)
    if move is PASS:
        real.play(me, PASS)
    for seat, bit in trace:
        while real.to_act != [seat] or PLAY[bit.bit_length() - 1] not in real.legal_moves(seat):
            real.play(real.to_act[0], PASS)  # refused if the playout skipped a duty
        real.play(seat, PLAY[bit.bit_length() - 1])
    assert not real.to_act
    assert result == (real.balances[me] - match.balances[me], not real.deal.hands[me])
    return result[0]


@pytest.mark.parametrize(("game", "reading"), RUNS)
def test_a_playout_is_a_legal_deal_and_pays_the_same(game, reading):
    for match, rng in turns(game, reading, 80, 0.04):
        view = match.view(match.to_act[0])
        check_playout(match, rng.choice(view.legal_moves), playout_from(view))


@pytest.mark.parametrize("before", [(), ("Anna: play AC", "Anna: play 2C")])
def test_a_playout_pays_for_an_opera(before):
    hands = PACK[:26], PACK[26:]
    pack = [each for top in range(0, 26, 3) for hand in hands for each in hand[top : top + 3]]
    match = played("manille", " ".join(map(str, pack)), *before, players=("Anna", "Boris"))
    view = match.view(0)
    assert check_playout(match, view.legal_moves[0], playout_from(view)) >= 2 * 26


@pytest.mark.parametrize(("game", "reading"), RUNS)
def test_guessed_deals_agree_with_the_view(game, reading):
    for match, rng in turns(game, reading, 15, 0.04):
        view = match.view(match.to_act[0])
        for hands, _ in islice(sample_deals(view, rng), 5):
            assert hands[view.seat] == bits(view.hand)
            assert [held.bit_count() for held in hands] == [len(hand) for hand in view.hands]
            cards = [each for held in hands for each in cards_in(held)] + view.laid
            assert len(set(cards)) == len(cards)
            assert set(cards) <= set(view.setup.cards)
            for held, lacks, holds in zip(hands, view.facts.lacks, view.facts.holds, strict=True):
                assert not held & lacks
                assert not holds & ~held


def test_guesses_are_even_except_where_a_pass_has_spoken():
    match = played(
        "manille",
        "AC 5C 6C 7C 8C 9C 10C JC QC ...",
        "Anna: play AC",
        players=("Anna", "Boris", "Clara", "Dora"),
    )
    holders = Counter()
    match.play("Anna", "pass")
    for hands, _ in islice(sample_deals(match.view("Boris"), random.Random(1)), 3000):
        for name in "2C", "KS":
            holders[name, next(s for s, held in enumerate(hands) if held & card(name).bit)] += 1
    assert holders["2C", 0] == 0
    assert holders["2C", 2] == pytest.approx(1500, abs=120)
    assert holders["KS", 2] == pytest.approx(1000, abs=120)
