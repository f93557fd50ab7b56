"""gamester review FILE"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamester.cli.shared import Json, Lang, print_json, summary, words_of
from gamester.core.errors import BadRecord
from gamester.records import read_deals
from gamester.words import Words

if TYPE_CHECKING:
    from gamester.analysis.review import Review

SUMMARY = summary("Find a match's costliest decisions, and part luck from play.")


def review(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help=summary("The match's record."))],
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help=summary("Show only this player."))
    ] = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    from gamester.analysis.review import Reviewer
    from gamester.terminal.reviewing import print_review, review_with_progress
    from gamester.terminal.screen import Screen, text

    words = words_of(context)
    try:
        match, deals = read_deals(Path(file))
    except BadRecord as error:
        message = words.phrase(error.phrase)
        if as_json:
            where = {"deal": error.deal, "move": error.move}
            print_json({"file": file, "error": {**where, "code": error.code, "message": message}})
        else:
            print(text(f"{file}: {message}").plain, file=sys.stderr)
        raise typer.Exit(1) from None
    seat = None if player is None else match.setup.seat_of(player)
    found = review_with_progress(Reviewer(match, deals), words)
    if as_json:
        print_json({"file": file, **_as_json(found, seat, words)})
    else:
        print_review(Screen(words), file, found, seat)


def _as_json(found: "Review", seat: int | None, words: Words) -> dict[str, object]:
    names = found.setup.players
    return {
        "deals": found.deals,
        "reviewed": found.reviewed,
        "unfinished": found.unfinished,
        "unit": "points" if found.in_points else "chips",
        "players": [
            {"name": names[each], **account._asdict(), **found.shares[each]._asdict()}
            for each, account in enumerate(found.accounts)
            if seat in (None, each)
        ],
        "mistakes": [
            {
                "deal": mistake.deal,
                "move": mistake.move,
                "player": names[mistake.seat],
                "made": mistake.made,
                "best": mistake.best,
                "cost": round(mistake.cost, 2),
                "reason": words.phrase(mistake.reason),
            }
            for mistake in found.mistakes
            if seat in (None, mistake.seat)
        ],
    }
