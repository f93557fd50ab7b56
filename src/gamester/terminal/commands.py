"""The commands that may be typed instead of a move, and their messages."""

from gamester.terminal.screen import Screen

RULES_WORDS = "?", "help", "rules", "правила"
QUIT_WORDS = "q", "quit", "exit", "выход"
HINT_WORDS = "hint", "подсказка"
UNDO_WORDS = "undo", "назад", "отмена"
SAY_WORDS = "say", "сказать"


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
