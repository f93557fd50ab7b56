"""gamester solve FILE"""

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
    solution = solver.solve(match)
    if as_json:
        moves = [f"{match.players[seat]}: {move}" for seat, move in solution.line]
        print_json({"value": solution.value, "line": moves})
        return

    from gamester.scene.solutions import tell_solution
    from gamester.terminal.screen import Screen

    words = words_of(context)
    screen = Screen(words)
    told = tell_solution(match, solution, words)
    screen.print_line(told.verdict, "bold")
    screen.print_line(told.heading)
    for number, run in enumerate(told.runs, start=1):
        screen.print_line(f"{number:>3}. {run}")
