"""Arguments that several commands take, and what they turn into."""

import json
import os
from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Annotated

import typer

from gamester.catalogue import game_called as game_called
from gamester.core.game import Game
from gamester.core.setup import Setup, default_player_count, make_setup, read_options
from gamester.words import LANGUAGES, Words, language_of_locale


def summary(english: str) -> str:
    """Marks help text for the catalogue. It is translated when the command line is built."""
    return english


class Language(StrEnum):
    en = "en"
    ru = "ru"


Lang = Annotated[
    Language | None,
    typer.Option(case_sensitive=False, help=summary("The language. By default, the locale's.")),
]
Players = Annotated[int | None, typer.Option(metavar="N", help=summary("How many play."))]
Reading = Annotated[
    str | None, typer.Option(metavar="NAME", help=summary("Which reading of the rules."))
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option", "-o", metavar="NAME=VALUE", help=summary("A house rule. May be repeated.")
    ),
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help=summary("Makes shuffles and bots repeatable."))
]
Json = Annotated[bool, typer.Option("--json", help=summary("Print JSON, for programs."))]


def language_in(arguments: Sequence[str]) -> str:
    parts = [part.lower() for argument in arguments for part in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(parts) if flag == "--lang" and value in LANGUAGES]
    return asked[-1] if asked else language_of_locale()


def words_of(context: typer.Context) -> Words:
    words: Words = context.obj
    return words


def setup_from(
    game: type[Game],
    players: int | Sequence[str] | None,
    reading: str | None,
    options: Sequence[str] | None,
) -> Setup:
    count = default_player_count(game) if players is None else players
    return make_setup(game, count, reading, read_options(game, options or ()))


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def discard_output() -> None:
    """For when standard output can take no more, and every further write would raise."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
