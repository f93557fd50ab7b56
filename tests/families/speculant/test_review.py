"""The review of Speculant's sales."""

from support import played

from gamester.analysis.review import review
from gamester.scene.accounts import tell_verdict
from gamester.words import words_in

TWO = ("Anna", "Boris")
ACE_FOR_SALE = "AD ...", "Anna: turn", "Anna: offer"  # the ace of trumps is worth the whole pot


def marked(found):
    return [(each.deal, each.move, each.seat, each.made, each.best) for each in found.mistakes]


def speculant(pack, *moves, **options):
    """These moves, and then nothing more is sold."""
    match = played("speculant", pack, *moves, speculator=False, deals=1, **options)
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, "keep" if "keep" in match.legal_moves(seat) else "turn")
    return review(match.record())


def test_a_sure_winner_sold_cheaply_is_all_play():
    found = speculant(*ACE_FOR_SALE, "Boris: bid 5", "Clara: bid 20")
    assert marked(found) == [(1, 2, 0, "offer", "keep"), (1, 3, 1, "bid 5", "bid 20")]
    assert [each[:3] for each in found.accounts] == [(10, -10, 20), (-10, 0, -10), (0, 10, -10)]
    # The second was offered the same bargain, and let it go.
    assert found.shares == [(-10, 0, 20), (-10, 10, -10), (0, 10, -10)]
    told = tell_verdict(found, 0, words_in("en"))
    assert told == "Mostly good luck (+20 chips). One decision cost you 10 chips."


def test_a_low_bid_is_no_mistake_for_one_who_then_buys_the_card():
    found = speculant(*ACE_FOR_SALE, "Boris: bid 5", "Clara: bid 6", "Boris: bid 20")
    assert [each.seat for each in found.mistakes] == [0, 2]


def test_an_auction_is_blamed_once_for_each_bidder():
    bids = "Boris: bid 5", "Clara: bid 6", "Boris: bid 7", "Clara: pass", "Anna: accept"
    found = speculant("6C ...", "Anna: turn", "Anna: offer", *bids)
    assert [(each.seat, each.made) for each in found.mistakes] == [(1, "bid 7"), (2, "bid 6")]


def test_keeping_a_card_that_might_have_found_a_fool_is_no_mistake():
    assert speculant("10D ...", ante=100, limit=0).mistakes == []
