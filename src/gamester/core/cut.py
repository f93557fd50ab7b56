"""The cut for the first deal."""

from gamester.core.cards import Card
from gamester.core.setup import Setup
from gamester.core.shuffling import shuffled

CutRound = dict[int, Card]


def cut_for_deal(setup: Setup, seed: int | None) -> tuple[int, tuple[CutRound, ...]]:
    """The first dealer, and the card that each seat cut in each round. Ties cut again."""
    order = setup.game.cut_order
    seats = list(range(len(setup.players)))
    rounds: list[CutRound] = []
    while len(seats) > 1:
        cards: list[Card] = []
        while len(cards) < len(seats):  # a crowd needs more than one pack
            cards += shuffled(setup.cards, seed, f"cut/{len(rounds)}/{len(cards)}")
        cut = dict(zip(seats, cards, strict=False))
        rounds.append(cut)
        lowest = min(map(order, cut.values()))
        seats = [seat for seat in seats if order(cut[seat]) == lowest]
    return seats[0], tuple(rounds)
