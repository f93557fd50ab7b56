"""The counting games in the terminal."""

from gamester.scene.terminal_style import TerminalStyle


class CountingStyle(TerminalStyle):
    bold_kinds = TerminalStyle.bold_kinds | {"bone"}
