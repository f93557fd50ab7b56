"""Runs in the terminal: long hands, a run on one line, and the 9♦."""

from gamester.core.view import View
from gamester.scene.model import Action, Line
from gamester.scene.terminal_style import HOLD, TerminalStyle
from gamester.words import Words
from gamester.words.bidi import isolated

_CARDS_LEFT_TO_ASK_AGAIN = 3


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

    def arming_notice(self, words: Words, *, armed: bool) -> str:
        if armed:
            return words.say("Your 9♦ goes at its first chance. Type 9D again to keep it.")
        return words.say("Your 9♦ is kept back. Type 9D at any time to play it when you can.")
