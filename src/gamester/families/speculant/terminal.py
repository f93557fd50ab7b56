"""Speculant in the terminal."""

from gamester.scene.terminal_style import TerminalStyle
from gamester.words import Words


class SpeculantStyle(TerminalStyle):
    dim_kinds = TerminalStyle.dim_kinds | {"keep"}

    def countdown_notice(self, kind: str, seconds: int, words: Words) -> str | None:
        if kind != "auction":
            return None
        return words.say("In {seconds} s, silence is a pass.", seconds=seconds)
