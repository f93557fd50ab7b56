"""`gamester compare`: two sets of rules on the same shuffles."""

from collections.abc import Sequence
from typing import Annotated

import typer

from gamester.cli import shared
from gamester.cli.simulation import arguments
from gamester.core.game import Game
from gamester.core.setup import Setup

SUMMARY = shared.summary("Play two sets of rules on the same shuffles, and show the difference.")

_FIRST = shared.summary("One set of rules: READING or READING:NAME=VALUE:…")
_SECOND = shared.summary("The other, written in the same way.")


def compare(
    context: typer.Context,
    game: arguments.GameName,
    a: Annotated[str, typer.Argument(metavar="A", help=_FIRST)],
    b: Annotated[str, typer.Argument(metavar="B", help=_SECOND)],
    deals: arguments.Deals = arguments.DEFAULT_DEALS,
    bots: arguments.Bots = arguments.DEFAULT_BOT,
    players: shared.Players = None,
    options: shared.Options = None,
    seed: shared.Seed = None,
    jobs: arguments.Jobs = None,
    cluster: arguments.Cluster = None,
    as_json: shared.Json = False,
    as_csv: arguments.Csv = False,
    plot: arguments.Plot = None,
    lang: shared.Lang = None,
) -> None:
    from gamester.analysis.imported_bot import bot_factories
    from gamester.analysis.simulation import Comparison, comparing
    from gamester.analysis.workers import Workers
    from gamester.cli.simulation.report import Report
    from gamester.cli.simulation.running import run

    names = arguments.bot_names(bots)
    count = arguments.table_size(players, names)
    first, second = (
        _rules(shared.game_called(game), count, each, options or ()) for each in (a, b)
    )
    used_seed = arguments.seed_or_new(seed)

    def report(done: Comparison) -> Report:
        gains = done.first, done.second
        return Report([first, second], gains, names, used_seed, done.deals, done.difference)

    steps = comparing(
        first,
        second,
        bot_factories(names),
        deals=deals,
        seed=used_seed,
        runner=Workers(jobs, cluster),
    )
    words = shared.words_of(context)
    run(steps, report, words, deals=deals, as_json=as_json, as_csv=as_csv, plot=plot)


def _rules(game: type[Game], players: int | None, typed: str, common: Sequence[str]) -> Setup:
    """With no reading named, as in `ace=11`, it is the game's first."""
    parts = [part for part in typed.split(":") if part.strip()]
    reading = parts.pop(0) if parts and "=" not in parts[0] else None
    return shared.setup_from(game, players, reading, [*common, *parts])
