"""The argument of the commands that settle up after a match."""

from typing import Annotated

import typer

from gamester.cli.shared import summary

ChipValueText = Annotated[
    str,
    typer.Option(
        "--chip-value",
        metavar="AMOUNT",
        show_default=False,
        help=summary("What a chip is worth when you settle up, such as 0.5."),
    ),
]
