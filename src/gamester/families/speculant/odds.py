"""Speculant: void deals, and the worth of every best card at every point of a deal."""

from collections.abc import Iterable

from gamester.analysis.odds.table import Figures, FigureTable, number, percent
from gamester.core.cards import Card, card
from gamester.core.errors import BadOption, Phrase
from gamester.core.setup import Setup
from gamester.families.speculant.chances import holding_chance, void_chance
from gamester.games.speculant import CARDS_EACH, SPECULATOR
from gamester.words import Words

_LOWEST_DIAMOND = card("6D")


def figures(setup: Setup, turned: Card | None) -> Figures:
    if turned and turned not in setup.cards:
        raise BadOption("bad_option", Phrase("{card} is not in this pack.", card=turned))
    if setup.options["trump"] == "turned":
        turned = turned or _LOWEST_DIAMOND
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
        "trumps": turned.suit if turned else _LOWEST_DIAMOND.suit,
        "turned": str(turned) if turned else None,
        "cards": cards,
    }


def tables(found: Figures, words: Words) -> list[FigureTable]:
    cards = [*map(card, found["cards"])]
    trumps = [each for each in cards if each.suit == found["trumps"]]
    # Plain suits are all alike, except the one that has the Speculator.
    plain_suit = next(c.suit for c in cards if c.suit not in (found["trumps"], SPECULATOR.suit))
    plain = [each for each in cards if each.suit == plain_suit]
    return [
        _void_deals(found, words),
        _worth(words.say("What the best card is worth: trumps"), trumps, found, words),
        _worth(words.say("What the best card is worth: other suits"), plain, found, words),
    ]


def _void_deals(found: Figures, words: Words) -> FigureTable:
    void = found["void"]
    return FigureTable(
        words.say("Void deals"),
        [
            words.say_as("odds", "Players"),
            words.say("Deals that are void"),
            words.say("Deals to a pot"),
        ],
        [[str(found["players"]), percent(words, void), number(words, 1 / (1 - void))]],
        [words.say("These figures are exact.")],
    )


def _worth(title: str, cards: Iterable[Card], found: Figures, words: Words) -> FigureTable:
    worths = {
        words.rank(best): {each["to_come"]: each["worth"] for each in found["cards"][str(best)]}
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
        for to_come in range(CARDS_EACH * found["players"] - 1, 0, -1)
        if any(to_come in each for each in worths.values())
    ]
    notes = [
        words.say(
            "In chips, for a pot of {pot}: the pot times the exact chance that the card takes it.",
            pot=found["pot"],
        )
    ]
    if any("—" in row for row in rows):
        notes.append(words.say("A dash: the card cannot be the best at that point."))
    if found["turned"]:
        notes.append(words.say("The card turned for trumps is {card}.", card=card(found["turned"])))
    return FigureTable(title, [words.say("Cards to come"), *worths], rows, notes)
