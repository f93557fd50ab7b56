"""The cut for deal, in words."""

from collections.abc import Sequence

from gamester.core.cards import card
from gamester.core.cut import CutRound
from gamester.core.game import Game
from gamester.words import Words
from gamester.words.bidi import isolated


def cut_rule(game: type[Game], words: Words) -> str:
    """Which card wins the cut."""
    ace, two, king = (game.cut_order(card(name)) for name in ("AS", "2S", "KS"))
    wins = words.say("The lowest card wins.") if two < king else words.say("The highest card wins.")
    ace_is_high = (ace > king) == (king > two)
    aces = words.say("Aces are high.") if ace_is_high else words.say("Aces are low.")
    return f"{wins} {aces}"


def cut_story(players: Sequence[str], rounds: Sequence[CutRound], words: Words) -> list[str]:
    sentences = []
    for number, cut in enumerate(rounds):
        cards = ", ".join(
            f"{isolated(players[seat])} {words.card(each)}" for seat, each in cut.items()
        )
        if number:
            sentences.append(words.say("A tie, so they cut again: {cards}.", cards=cards))
        else:
            sentences.append(words.say("The cut for deal: {cards}.", cards=cards))
    return sentences
