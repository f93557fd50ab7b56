"""Hints: the expert's move and its reason, from one seat's view."""

from collections.abc import Mapping
from typing import NamedTuple

from gamester.bots.assessment import Assessment, ExactAssessment
from gamester.bots.auto_moves import auto_moves_for
from gamester.bots.expert import Expert
from gamester.core.cards import Card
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


def hint_text(best: Assessment, view: View, words: Words, *, skips_chances: bool = False) -> Hint:
    """`skips_chances`: the seat will not be asked at each chance to play its optional card."""
    move = best.move
    stems = move, move.removesuffix(f" {move.amount}")
    action = next(each for each in scene(view, words).actions if each.move in stems)
    label = action.label
    if action.least is not None and move.amount:
        label += f": {words.chips(move.amount)}"
    reason = words.phrase(best.reason)
    orders = None
    if skips_chances and (card := _card_counted_on(best, view)) is not None:
        orders = {"nine": "ask"}
        reason += " " + words.say("This counts on “Ask me” for the {card}.", card=card)
    return Hint(str(move), label, reason, spoken(f"{label}. {reason}", words), orders)


def _card_counted_on(best: Assessment, view: View) -> Card | None:
    """The optional card, if an exact value assumes that it will be played at the right moment."""
    auto_moves = auto_moves_for(view.setup.game)
    kept = auto_moves.may_arm(view) and best.move.card is not auto_moves.optional_card
    return auto_moves.optional_card if kept and isinstance(best, ExactAssessment) else None
