"""Settling up, in words: who hands whom how many chips, and what they are worth."""

from collections.abc import Sequence
from typing import NamedTuple

from gamester.core.settlement import transfers, with_pot_returned
from gamester.scene.chip_value import ChipValue
from gamester.words import Words


class SettlementLine(NamedTuple):
    payer: str
    payee: str
    chips: str
    worth: str  # empty if a chip has no value


class Settlement(NamedTuple):
    lines: list[SettlementLine]
    notes: list[str]


def settlement(
    names: Sequence[str],
    balances: Sequence[int],
    paid_in: Sequence[int],
    value: ChipValue | None,
    words: Words,
) -> Settlement:
    squared = with_pot_returned(balances, paid_in)
    return squared_settlement(names, squared, -sum(balances), value, words)


def squared_settlement(
    names: Sequence[str], balances: Sequence[int], pot: int, value: ChipValue | None, words: Words
) -> Settlement:
    """These balances sum to zero, since `pot` has already been handed back."""
    lines = [
        SettlementLine(
            names[payer],
            names[payee],
            words.chips(chips),
            value.times(chips, words) if value else "",
        )
        for payer, payee, chips in transfers(balances)
    ]
    notes = [] if lines else [words.say("Nobody owes anything.")]
    if pot > 0:
        notes.append(
            words.say(
                "The pot ({chips}) counts as handed back to those who paid into it.",
                chips=words.chips(pot),
            )
        )
    return Settlement(lines, notes)
