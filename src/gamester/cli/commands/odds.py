"""`gamester odds`: a game's figures, as tables or as JSON."""

from typing import TYPE_CHECKING, Annotated

import typer

from gamester.cli import shared
from gamester.cli.shared import summary
from gamester.core.cards import Card
from gamester.core.errors import BadOption
from gamester.core.notation import find_card, why_not_a_card
from gamester.core.setup import Setup
from gamester.words import Words, game_words

if TYPE_CHECKING:
    from gamester.analysis.odds import FigureTable

SUMMARY = summary("Work out a game's odds.")


def odds(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME", show_default=False)],
    players: shared.Players = None,
    reading: shared.Reading = None,
    options: shared.Options = None,
    turned: Annotated[
        str | None,
        typer.Option(metavar="CARD", help=summary("Speculant: the card turned for trumps.")),
    ] = None,
    deals: Annotated[
        int | None,
        typer.Option(metavar="N", help=summary("Manille and Comet: how many deals to sample.")),
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=summary("Manille and Comet: which bot plays them.")),
    ] = None,
    seed: shared.Seed = None,
    lang: shared.Lang = None,
    json: shared.Json = False,
) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from gamester.analysis.odds import Sampling, odds_of
    from gamester.analysis.workers import Workers

    words = shared.words_of(context)
    setup = shared.setup_from(shared.game_called(game), players, reading, options)
    defaults = Sampling()
    deals = defaults.deals if deals is None else deals
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        bar = progress.add_task("", total=deals, visible=False)
        sampling = Sampling(
            deals,
            defaults.seed if seed is None else seed,
            bot or defaults.bot,
            runner=Workers(),
            on_progress=lambda done: progress.update(bar, completed=done, visible=True),
        )
        found = odds_of(setup, sampling, None if turned is None else _card(turned))
    if json:
        shared.print_json(found.figures)
    else:
        _print(_heading(setup, words), found.tables(words))


def _card(typed: str) -> Card:
    if card := find_card(typed.strip()):
        return card
    raise BadOption("bad_option", why_not_a_card(typed))


def _heading(setup: Setup, words: Words) -> str:
    reading = setup.game.readings[setup.reading]
    changes = [
        f"{name}={_as_typed(value)}"
        for name, value in setup.options.items()
        if value != reading.get(name, value)
    ]
    return words.plural(
        "{game} for {n} player ({rules})",
        "{game} for {n} players ({rules})",
        len(setup.players),
        game=game_words(setup.game, words.language)["title"],
        rules=", ".join([setup.reading, *changes]),
    )


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _print(heading: str, tables: "list[FigureTable]") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(heading, style="bold")
    for table in tables:
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for place, column in enumerate(table.columns):
            grid.add_column(column, justify="right" if place else "left", overflow="fold")
        for row in table.rows:
            grid.add_row(*row)
        console.print(f"\n{table.title}", style="bold")
        console.print(grid)
        for note in table.notes:
            console.print(note, style="dim", soft_wrap=not console.is_terminal)
