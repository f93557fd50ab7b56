"""A bot for One-and-Thirty that draws while a third of the unseen cards would fit. From here:

gamester simulate one-and-thirty --bots my_bot:choose,casual,casual,casual
"""


def choose(view):
    def worth(card):
        return view.options["ace"] if card.rank == 1 else min(card.rank, 10)

    room = view.facts.target - sum(map(worth, view.hand))
    unseen = [card for card in view.setup.cards if card not in view.hand]
    safe = [card for card in unseen if worth(card) <= room]
    return "draw" if len(safe) > len(unseen) / 3 else "stick"
