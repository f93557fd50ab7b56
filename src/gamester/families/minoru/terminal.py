"""Minoru in the terminal: the horses move as the race is told."""

from gamester.scene.terminal_style import TerminalStyle


class MinoruStyle(TerminalStyle):
    bold_kinds = TerminalStyle.bold_kinds | {"finished"}
    dim_kinds = TerminalStyle.dim_kinds | {"tied", "done"}
    track_kinds = frozenset({"stepped", "tied"})

    def first_dealer(self, people: int) -> int | str:
        """A banker has no moves, so someone who plays alone holds the bank last."""
        return 1 if people == 1 else "cut"
