"""gamester replay FILE..."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gamester import records
from gamester.cli.shared import Json, Lang, print_json, summary, words_of
from gamester.core.errors import BadRecord
from gamester.core.match import Match

SUMMARY = summary("Check records and tell their story.")


def replay(
    context: typer.Context,
    files: Annotated[list[str], typer.Argument(metavar="FILE", help=summary("Records."))],
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    from gamester.terminal.replay import print_replay
    from gamester.terminal.screen import Screen, text

    words = words_of(context)
    screen = Screen(words)
    all_valid = True
    for file in files:
        try:
            if as_json:
                print_json({"file": file, **_result(records.replay(Path(file)))})
            else:
                print_replay(screen, Path(file))
        except BadRecord as error:
            all_valid = False
            message = words.phrase(error.phrase)
            if as_json:
                where = {"deal": error.deal, "move": error.move}
                print_json(
                    {"file": file, "error": {**where, "code": error.code, "message": message}}
                )
            else:
                print(text(f"{file}: {message}").plain, file=sys.stderr)
    raise typer.Exit(0 if all_valid else 1)


def _result(match: Match) -> dict[str, object]:
    return {
        "over": match.over,
        "balances": match.balances,
        "pot": match.pot,
        "legal": {match.players[seat]: match.legal_moves(seat) for seat in match.to_act},
        **({"points": match.points} if match.setup.game.scores_points else {}),
    }
