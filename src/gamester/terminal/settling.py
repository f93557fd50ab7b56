"""Settling up, as text."""

from gamester.scene.settlement import Settlement
from gamester.terminal.screen import Screen
from gamester.words.bidi import isolated


def print_settlement(screen: Screen, title: str, settled: Settlement) -> None:
    screen.show()
    screen.print_line(title, "bold")
    for payer, payee, chips, worth in settled.lines:
        amount = f"{chips} = {worth}" if worth else chips
        screen.print_line(f"  {isolated(payer)} → {isolated(payee)}: {amount}")
    for note in settled.notes:
        screen.print_line(f"  {note}")
