"""One-and-Thirty: the family's rules, with nothing added."""

from gamester.games._counting import Counting


class OneAndThirty(Counting):
    name = "one-and-thirty"
    best_players = range(2, 9)
    luck = "most"
