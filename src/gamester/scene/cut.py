"""The cut for deal, told."""

from collections.abc import Sequence

from gamester.core.cut import CutRound
from gamester.words import Words


def cut_story(players: Sequence[str], rounds: Sequence[CutRound], words: Words) -> list[str]:
    sentences = []
    for number, cut in enumerate(rounds):
        cards = ", ".join(f"{players[seat]} {words.card(card)}" for seat, card in cut.items())
        if number:
            sentences.append(words.say("A tie, so they cut again: {cards}.", cards=cards))
        else:
            sentences.append(words.say("The cut for deal: {cards}.", cards=cards))
    return sentences
