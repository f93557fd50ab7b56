"""gamester solve FILE"""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from gamester import records
from gamester.cli.shared import Json, Lang, print_json, summary, words_of

SUMMARY = summary("Find the best play in two-handed Manille.")


def solve(
    context: typer.Context,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help=summary("A record that ends in mid-deal."))
    ],
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    from gamester.bots import solver

    match = records.replay(Path(file))
    value, line, runs = solver.solve(match)
    if as_json:
        moves = [f"{match.players[seat]}: {move}" for seat, move in line]
        print_json({"value": value, "line": moves})
        return

    from gamester.terminal.screen import Screen

    words = words_of(context)
    screen = Screen(words)
    name = match.players[match.to_act[0]]
    if value > 0:
        verdict = words.plural(
            "{name} is to move, and wins {n} chip.",
            "{name} is to move, and wins {n} chips.",
            value,
            name=name,
        )
    else:
        verdict = words.plural(
            "{name} is to move, and loses {n} chip.",
            "{name} is to move, and loses {n} chips.",
            -value,
            name=name,
        )
    screen.print_line(verdict, "bold")
    screen.print_line(words.say("Best play on both sides, a run to a line, without the passes:"))
    for number, run in enumerate(runs, start=1):
        turns = (
            f"{match.players[seat]}: {words.cards(card for _, card in cards)}"
            for seat, cards in groupby(run, key=lambda played: played[0])
        )
        screen.print_line(f"{number:>3}. {'  '.join(turns)}")
