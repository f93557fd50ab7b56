"""Samples vary as the unseen cards could, even where the clues are tight."""

import random
from collections import Counter

from support import played


def samples(match, seat, count):
    rng = random.Random(3)
    return [match.view(seat).sample(rng) for _ in range(count)]


def test_an_unseen_card_is_any_unseen_card_alike():
    match = played("speculant", "10D ...", "Anna: turn")
    tops = Counter(str(sample.deal.hands[1][0]) for sample in samples(match, 0, 3500))
    assert len(tops) == 35
    assert "10D" not in tops
    assert 60 < min(tops.values()) <= max(tops.values()) < 145


def test_a_long_draw_is_dealt_small_cards():
    # Fourteen cards: only the smallest in the pack keep the first thirteen under 31.
    bottom = "KS 4S 3S 3H 3D 3C 2S 2H 2D 2C AS"
    match = played("one-and-thirty", f"AC AD AH KC QC JC ... {bottom}", *["Anna: draw"] * 11)
    hands = [sample.deal.hands[0] for sample in samples(match, 1, 5)]
    assert all(sum(card.rank for card in hand[:13]) <= 30 for hand in hands)
    assert len({tuple(hand) for hand in hands}) == 5


def test_hannikins_answer_bounds_the_card():
    can, cannot = played("hannikin", "6C KS ..."), played("hannikin", "7C KS ...")
    assert {s.deal.hands[0][0].rank for s in samples(can, 1, 200)} == set(range(1, 7))
    assert {s.deal.hands[0][0].rank for s in samples(cannot, 1, 200)} == set(range(7, 14))


def test_a_pass_keeps_the_needed_card_out_of_that_hand():
    players = ("Anna", "Boris", "Clara", "Denis")
    moves = "Anna: play 5C", "Anna: pass", "Boris: pass"
    match = played("comet", "5C 2H 6C 3H 4H 9D ...", *moves, players=players)
    holders = Counter(
        (str(card), seat)
        for sample in samples(match, None, 200)
        for seat, hand in enumerate(sample.deal.hands)
        for card in hand
    )
    assert [seat for seat in range(4) if holders["6C", seat]] == [2, 3]
    assert [seat for seat in range(4) if holders["9D", seat]] == [1, 2, 3]


def test_a_sample_before_the_first_deal_and_its_later_deals_follow_the_rng():
    match = played("minoru", "...", "Anna: done", "Boris: done", seed=1)
    one, other = (match.view(0).sample(random.Random(9)) for _ in range(2))
    one.next_deal()
    other.next_deal()
    assert one.record() == other.record()
    assert one.balances == match.balances
