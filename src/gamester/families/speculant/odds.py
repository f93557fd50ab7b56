"""Speculant: void deals, and the worth of every best card at every point of a deal."""

from collections.abc import Iterable

from gamester.analysis.odds import OddsCalculator
from gamester.analysis.odds.table import Figures, FigureTable, number, percent
from gamester.core.cards import Card, card
from gamester.core.errors import BadOption, Phrase
from gamester.families.speculant.chances import holding_chance, void_chance
from gamester.families.speculant.variants import is_modelled
from gamester.games.speculant import CARDS_EACH, SPECULATOR
from gamester.words import Words


class SpeculantOdds(OddsCalculator):
    applies_to = staticmethod(is_modelled)
    turned_card_refusal = Phrase("A turned card can be named only for Speculant with trump=turned.")

    def takes_turned_card(self) -> bool:
        return bool(self.setup.options["trump"] == "turned")

    def figures(self) -> Figures:
        setup, turned = self.setup, self.turned
        if turned and turned not in setup.cards:
            raise BadOption("bad_option", Phrase("{card} is not in this pack.", card=turned))
        diamonds = (each for each in setup.cards if each.suit == "D")
        lowest_diamond = min(diamonds, key=lambda each: each.high_rank)
        if self.takes_turned_card():
            turned = turned or lowest_diamond
        players = len(setup.players)
        pot = players * setup.options["ante"]
        cards = {
            str(best): [
                {"to_come": to_come, "win": win, "worth": win * pot}
                for to_come in range(1, CARDS_EACH * players)
                if (win := holding_chance(setup, best, to_come, turned)) is not None
            ]
            for best in sorted(setup.cards, key=lambda each: (each.suit, -each.high_rank))
        }
        return {
            "sampled": False,
            "void": void_chance(setup),
            "pot": pot,
            "trumps": turned.suit if turned else lowest_diamond.suit,
            "turned": str(turned) if turned else None,
            "cards": cards,
        }

    @classmethod
    def tables(cls, figures: Figures, words: Words) -> list[FigureTable]:
        cards = [*map(card, figures["cards"])]
        trumps = [each for each in cards if each.suit == figures["trumps"]]
        # Plain suits are all alike, except the one that has the Speculator.
        plain_suit = next(
            c.suit for c in cards if c.suit not in (figures["trumps"], SPECULATOR.suit)
        )
        plain = [each for each in cards if each.suit == plain_suit]
        return [
            _void_deals(figures, words),
            _worth(words.say("What the best card is worth: trumps"), trumps, figures, words),
            _worth(words.say("What the best card is worth: other suits"), plain, figures, words),
        ]


def _void_deals(figures: Figures, words: Words) -> FigureTable:
    void = figures["void"]
    return FigureTable(
        words.say("Void deals"),
        [
            words.say_as("odds", "Players"),
            words.say("Deals that are void"),
            words.say("Deals to a pot"),
        ],
        [[str(figures["players"]), percent(words, void), number(words, 1 / (1 - void))]],
        [words.say("These figures are exact.")],
    )


def _worth(title: str, cards: Iterable[Card], figures: Figures, words: Words) -> FigureTable:
    worths = {
        words.rank(best): {each["to_come"]: each["worth"] for each in figures["cards"][str(best)]}
        for best in cards
    }
    rows = [
        [
            str(to_come),
            *(
                number(words, w[to_come], places=1) if to_come in w else "—"
                for w in worths.values()
            ),
        ]
        for to_come in range(CARDS_EACH * figures["players"] - 1, 0, -1)
        if any(to_come in each for each in worths.values())
    ]
    notes = [
        words.say(
            "In chips, for a pot of {pot}: the pot times the exact chance that the card takes it.",
            pot=figures["pot"],
        )
    ]
    if any("—" in row for row in rows):
        notes.append(words.say("A dash: the card cannot be the best at that point."))
    if figures["turned"]:
        notes.append(
            words.say("The card turned for trumps is {card}.", card=card(figures["turned"]))
        )
    return FigureTable(title, [words.say("Cards to come"), *worths], rows, notes)
