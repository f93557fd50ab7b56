"""Hints: the expert's move and its reason, from one seat's view."""

from typing import NamedTuple

from gamester.bots.assessment import Assessment
from gamester.bots.expert import Expert
from gamester.core.errors import Phrase, WrongPhase
from gamester.core.view import View
from gamester.scene import scene
from gamester.scene.faces import spoken
from gamester.words import Words


class Hint(NamedTuple):
    move: str
    label: str  # the move, as its control names it
    reason: str
    spoken: str  # both, for a screen reader


def best_move(view: View) -> Assessment:
    """The slow part of a hint. The seed is fixed, so asking again gives the same hint."""
    if not view.legal_moves:
        raise WrongPhase("no_move", Phrase("This seat has no move to make now."))
    return Expert(seed=0).assess(view)[0]


def hint_text(best: Assessment, view: View, words: Words) -> Hint:
    move = best.move
    stems = move, move.removesuffix(f" {move.amount}")
    action = next(each for each in scene(view, words).actions if each.move in stems)
    label = action.label
    if action.least is not None and move.amount:
        label += f": {words.chips(move.amount)}"
    reason = words.phrase(best.reason)
    return Hint(str(move), label, reason, spoken(f"{label}. {reason}", words))
