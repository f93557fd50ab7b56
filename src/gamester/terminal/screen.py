"""The terminal itself. Piped, it neither waits nor clears, so a script sends only moves."""

import re
import sys
import time

from rich.console import Console, RenderableType
from rich.text import Text

from gamester.core.names import without_stacks
from gamester.words import Words

_RED_CARD = re.compile(r"(?:10|[2-9AJQKТКДВ])?[♦♥]")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def text(words: str, style: str = "") -> Text:
    """Text that is never read as markup or as terminal codes, with red suits in red."""
    shown = Text(without_stacks(_CONTROLS.sub(" ", words)), style)
    shown.highlight_regex(_RED_CARD, "bright_red")
    return shown


class Screen:
    def __init__(self, words: Words, console: Console | None = None) -> None:
        self.words = words
        self.console = console or Console(markup=False, emoji=False, highlight=False)
        self.interactive = self.console.is_terminal and sys.stdin.isatty()

    def show(self, content: RenderableType = "") -> None:
        self.console.print(content)

    def print_line(self, words: str, style: str = "") -> None:
        self.console.print(text(words, style), soft_wrap=not self.console.is_terminal)

    def ask(self, prompt: str) -> str:
        """A line of input. Raises EOFError at the end of it."""
        self.console.print(text(f"{prompt} ", "bold"), end="", soft_wrap=True)
        typed = input()
        if not sys.stdin.isatty():
            self.print_line(typed)
        return typed.strip()

    def follow_up(self, prompt: str) -> str:
        """Ask for the rest of a move that has been begun."""
        return self.ask(prompt)

    def wait_for_enter(self, prompt: str) -> str:
        return self.ask(prompt) if self.interactive else ""

    def pause(self, seconds: float) -> None:
        if self.interactive:
            time.sleep(seconds)

    def clear(self) -> None:
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            self.console.clear()
            self.console.file.write("\x1b[3J")  # the scrollback too, or a hand stays in it
        else:
            self.show("\n" * (self.console.height if self.interactive else 1))
