"""The commands that may be typed instead of a move, and their messages."""

from collections.abc import Mapping
from typing import Any

from gamester.core.cards import Card
from gamester.core.notation import find_card
from gamester.terminal.screen import Screen
from gamester.words import Words

RULES_WORDS = "?", "help", "rules", "правила"
QUIT_WORDS = "q", "quit", "exit", "выход"
HINT_WORDS = "hint", "подсказка"
UNDO_WORDS = "undo", "назад", "отмена"
SAY_WORDS = "say", "сказать"
ASK_WORDS = "ask", "ask me", "спрашивать"
_REPLACE_WORDS = "for", "вместо"


def card_to_replace(typed: str) -> Card | None:
    """The card in a line such as `for 7C`."""
    word, _, rest = typed.partition(" ")
    return find_card("".join(rest.split())) if word in _REPLACE_WORDS else None


def order_notice(orders: Mapping[str, Any], card: Card, words: Words) -> str | None:
    """What will become of the optional card, if it is asked about or is to replace another."""
    if orders["nine"] == "ask":
        return words.say(
            "The table stops at each chance for your {card}. Type “ask” again to end that.",
            card=card,
        )
    if orders["nine"] in orders.get("replaceable", ()):
        named = find_card(orders["nine"])
        return words.say("Your {card} goes in place of {named}.", card=card, named=named)
    return None


def order_help(orders: Mapping[str, Any], card: Card, words: Words) -> str | None:
    """How to give such an order."""
    if orders.get("may_ask"):
        return words.say("“ask” stops the table at each chance for your {card}.", card=card)
    if orders.get("replaceable"):
        return words.say("“for 7C” plays your {card} in place of the card you name.", card=card)
    return None


def show_hint(screen: Screen, label: str, reason: str) -> None:
    screen.print_line(screen.words.say("Hint: {move}. {reason}", move=label, reason=reason), "cyan")


def show_undone(screen: Screen) -> None:
    screen.print_line(screen.words.say("The move is taken back."), "cyan")


def show_help_line(screen: Screen, *, hints: bool, undo: bool) -> None:
    if undo:
        screen.print_line(
            screen.words.say("“hint” suggests a move, and “undo” takes one back."), "dim"
        )
    elif hints:
        screen.print_line(screen.words.say("“hint” suggests a move."), "dim")
