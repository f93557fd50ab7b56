"""Hints: the expert's move and its reason, from one seat's view."""

from collections.abc import Mapping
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
    orders: Mapping[str, str] | None = None  # standing orders that it counts on, and are not given

    def to_json(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value is not None}


def best_move(view: View) -> Assessment:
    """The slow part of a hint. The seed is fixed, so asking again gives the same hint."""
    if not view.legal_moves:
        raise WrongPhase("no_move", Phrase("This seat has no move to make now."))
    return Expert(seed=0).assess(view)[0]


def hint_text(
    best: Assessment,
    view: View,
    words: Words,
    counts_on: tuple[Mapping[str, str], Phrase] | None = None,
) -> Hint:
    """`counts_on` has standing orders that the value assumes, and a sentence to say so."""
    move = best.move
    stems = move, move.removesuffix(f" {move.amount}")
    action = next(each for each in scene(view, words).actions if each.move in stems)
    label = action.label
    if action.least is not None and move.amount:
        label += f": {words.chips(move.amount)}"
    reason = words.phrase(best.reason)
    orders, remark = counts_on or (None, None)
    if remark:
        reason += " " + words.phrase(remark)
    return Hint(str(move), label, reason, spoken(f"{label}. {reason}", words), orders)
