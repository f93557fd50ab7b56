"""Working out which of the offered actions a person means."""

import re
from collections.abc import Sequence

from gamester.core.errors import IllegalMove, Phrase, quoted
from gamester.core.names import fold
from gamester.core.notation import find_card, why_not_a_card
from gamester.scene.model import Action


def parse_move(typed: str, actions: Sequence[Action]) -> tuple[Action, int | None]:
    """The action and, if one was typed, its amount. Raises IllegalMove with an explanation.

    An action may be given by its number, its label, its move in either language, its card
    alone, or the first letters of its word.
    """
    if card := find_card("".join(typed.split())):
        typed = str(card)
    wanted = _normalized(typed)
    stem, _, last = wanted.rpartition(" ")
    numbered = list(enumerate(actions, start=1))
    if _is_number(wanted) and 1 <= int(wanted) <= len(actions):
        return actions[int(wanted) - 1], None
    if stem and last[:1].isdigit():
        for number, action in numbered:
            if action.least is not None and stem in _spellings(number, action):
                return action, checked_amount(last, action)
    exact = [action for number, action in numbered if wanted in _spellings(number, action)]
    by_prefix = [action for action in actions if _normalized(action.typed).startswith(wanted)]
    if exact:
        return exact[0], None
    if len({(action.verb, action.target, action.card) for action in by_prefix}) == 1:
        return by_prefix[-1], None
    raise IllegalMove("unreadable_move", _explanation(typed, last, actions))


def checked_amount(typed: str, action: Action) -> int:
    if _is_number(typed) and (action.least or 0) <= int(typed) <= (action.most or 0):
        return int(typed)
    problem = Phrase(
        "The amount must be from {least} to {most}.", least=action.least, most=action.most
    )
    if re.fullmatch(r"\d+[.,]\d+", typed):
        problem = Phrase("The amount must be a whole number.")
    raise IllegalMove("illegal_move", problem)


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(r"\d{1,9}", word))


def _normalized(text: str) -> str:
    words = fold(text).replace("ё", "е").replace("–", "-").rstrip(".)!").split()
    return " ".join(str(find_card(word) or word) for word in words)


def _spellings(number: int, action: Action) -> set[str]:
    spellings = {str(number), action.label}
    for move in action.move, action.typed:
        # A bare number is always a place in the list, never an amount.
        without_verb = move.partition(" ")[2] if action.card or action.target else ""
        spellings |= {move, without_verb, move.replace("-", " "), without_verb.replace("-", " ")}
    return {_normalized(form) for form in spellings if form}


def _explanation(typed: str, last: str, actions: Sequence[Action]) -> Phrase:
    first = actions[0]
    if card := find_card(last):
        return Phrase("You cannot play {card} now.", card=card)
    if any(action.card for action in actions) and len(last) <= 3 and not _is_number(last) and last:
        return why_not_a_card(typed.split()[-1])
    example = first.typed if first.least is None else f"{first.typed} {first.least}"
    return Phrase(
        "“{typed}” is not one of your choices. Type its number, or a move such as “{example}”.",
        typed=quoted(typed),
        example=example,
    )
