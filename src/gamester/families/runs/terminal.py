"""Runs in the terminal: long hands, a run on one line, and the 9♦."""

from collections.abc import Mapping
from typing import Any

from gamester.core.notation import find_card
from gamester.core.view import View
from gamester.games._runs import NINE
from gamester.scene.model import Action, Line
from gamester.scene.terminal_style import HOLD, TerminalStyle
from gamester.words import Words
from gamester.words.bidi import isolated

_CARDS_LEFT_TO_ASK_AGAIN = 3
_ASK_WORDS = "ask", "ask me", "спрашивать"
_REPLACE_WORDS = "for", "вместо"


class RunsStyle(TerminalStyle):
    bold_kinds = TerminalStyle.bold_kinds | {"went_out"}
    dim_kinds = TerminalStyle.dim_kinds | {"lead"}
    long_hands = True

    def condense(self, lines: list[Line], view: View, words: Words) -> list[Line]:
        """One line for a run as it goes round the table, without the passes within it."""
        condensed: list[Line] = []
        for line in lines:
            if line.kind == "play" and condensed and condensed[-1].kind == "pass":
                condensed.pop()
            if line.kind == "play" and condensed and condensed[-1].kind == "play":
                moves = (event.move for event in view.events[line.start : line.end])
                cards = words.cards(move.card for move in moves if move)
                so_far = condensed.pop().text.removesuffix(".")
                line = line._replace(
                    text=f"{so_far} → {isolated(view.players[line.seat or 0])} {cards}."
                )
            condensed.append(line)
        return condensed

    def hold_action(self, view: View, words: Words) -> Action | None:
        if len(view.hand) <= _CARDS_LEFT_TO_ASK_AGAIN:
            return None
        label = words.say("Keep the 9♦ until my next lead")
        return Action(HOLD, HOLD, None, label, label)

    def order_typed(self, typed: str, orders: Mapping[str, Any]) -> dict[str, str] | None:
        if typed in _ASK_WORDS:
            return _toggled("ask", orders)
        word, _, rest = typed.partition(" ")
        named = find_card("".join(rest.split())) if word in _REPLACE_WORDS else None
        return None if named is None else _toggled(str(named), orders)

    def order_between_turns(self, typed: str, orders: Mapping[str, Any]) -> dict[str, str] | None:
        return _toggled("play", orders) if find_card(typed.split()[-1]) is NINE else None

    def order_notices(self, orders: Mapping[str, Any], words: Words) -> tuple[str, str | None]:
        how = None
        if orders["may_ask"]:
            how = words.say("“ask” stops the table at each chance for your {card}.", card=NINE)
        elif orders["replaceable"]:
            how = words.say("“for 7C” plays your {card} in place of the card you name.", card=NINE)
        return _what_happens(orders, words), how


def _toggled(order: str, orders: Mapping[str, Any]) -> dict[str, str]:
    return {"nine": "auto" if orders["nine"] == order else order}


def _what_happens(orders: Mapping[str, Any], words: Words) -> str:
    order = orders["nine"]
    if order == "ask":
        return words.say(
            "The table stops at each chance for your {card}. Type “ask” again to end that.",
            card=NINE,
        )
    if order in orders["replaceable"]:
        named = find_card(order)
        return words.say("Your {card} goes in place of {named}.", card=NINE, named=named)
    if order == "play":
        return words.say("Your 9♦ goes at its first chance. Type 9D again to keep it.")
    return words.say("Your 9♦ is kept back. Type 9D at any time to play it when you can.")
