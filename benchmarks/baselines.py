"""Fixed opponents that the expert's gains are measured against."""

from gamester import Bot, Move, View
from gamester.games._runs import NINE, PASS, PLAY


class LowestFirst(Bot):
    """Manille and Comet: leads its lowest card, and keeps the 9♦ for its last three cards."""

    def decide(self, view: View) -> Move:
        plain = [move.card for move in view.legal_moves if move.card and move.card is not NINE]
        if plain:
            return PLAY[min(plain, key=lambda card: card.rank)]
        return PLAY[NINE] if len(view.hand) <= 3 else PASS
