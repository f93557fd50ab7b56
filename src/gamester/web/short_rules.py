"""The short rules as the lobby and a game's sheet draw them, each with a small picture."""

from typing import Any

from gamester.catalogue import find_game
from gamester.core.precomputed import precomputed
from gamester.core.setup import Setup, make_setup
from gamester.rulebook.pictures import Picture, picture
from gamester.rulebook.short_rules import short_rules
from gamester.scene import plain
from gamester.words import Words, words_in

_MOST_CARDS = 5


@precomputed
def usual_short_rules(name: str, language: str) -> list[dict[str, Any]]:
    """Every page carries these, so that it shows them without asking."""
    game = find_game(name)
    return short_rules_json(make_setup(game, game.players[0]), words_in(language))


def short_rules_json(setup: Setup, words: Words) -> list[dict[str, Any]]:
    return [
        {
            "spans": [[*span] for clause in line.clauses for span in clause.spans],
            **_small_picture(picture(line.picture, setup, words)),
        }
        for line in short_rules(setup, words)
    ]


def _small_picture(whole: Picture | None) -> dict[str, Any]:
    """Its cards by name, each with whether it is highlighted and its mark; or else its lanes."""
    if not whole:
        return {}
    cards = [(face.name, group.lit, face.mark) for group in whole.groups for face in group.cards]
    if len(cards) > _MOST_CARDS:
        cards = [(name, False, mark) for name, lit, mark in cards if lit]
    cards += [(lane.card.name, lane.position > 0, "") for lane in whole.lanes if lane.card]
    if cards:
        return {"cards": cards}
    finished = [lane for lane in whole.lanes if lane.position == lane.steps]
    return {"lanes": plain(tuple(finished) or whole.lanes)}
