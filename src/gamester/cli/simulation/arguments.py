"""The arguments of `simulate` and `compare`."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from gamester.cli.shared import summary
from gamester.core.errors import quoted
from gamester.core.names import slug
from gamester.core.typed_numbers import read_whole_number

DEFAULT_DEALS = 10_000
DEFAULT_BOT = "casual"


def _deal_count(typed: str | int) -> int:
    number = read_whole_number(str(typed))
    if number is None:  # in English, like the parser's own complaints
        raise typer.BadParameter(f"{quoted(typed)!r} is not a whole number.")
    return number


GameName = Annotated[str, typer.Argument(metavar="GAME", help=summary("The game to simulate."))]
Deals = Annotated[
    int, typer.Option(metavar="N", parser=_deal_count, help=summary("How many deals to play."))
]
Bots = Annotated[
    str,
    typer.Option(
        metavar="B1,B2,…",
        help=summary(
            "One bot for all, or one for each seat from eldest to dealer: "
            "random, casual, expert, stick-at-N, or your own as module:name."
        ),
    ),
]
Rotate = Annotated[
    bool,
    typer.Option(
        "--rotate", help=summary("Play each shuffle from every seat, and report each bot.")
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help=summary("The most cores to use. By default, all.")),
]
Cluster = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help=summary("Play on the Dask cluster at this address.")),
]
Csv = Annotated[bool, typer.Option("--csv", help=summary("Print CSV, for spreadsheets."))]
Plot = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help=summary("Also draw a chart, as .png, .svg or .pdf.")),
]


def bot_names(typed: str) -> list[str]:
    names = [name.strip() for name in typed.split(",")]
    return [name if ":" in name else slug(name) for name in names]


def table_size(players: int | None, names: list[str]) -> int | None:
    """A list of bots says how many play."""
    return len(names) if players is None and len(names) > 1 else players


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed
