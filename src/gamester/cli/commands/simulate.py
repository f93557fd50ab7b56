"""`gamester simulate`: what each seat gains when bots play many deals."""

from functools import partial

import typer

from gamester.cli import shared
from gamester.cli.simulation import arguments

SUMMARY = shared.summary("Let bots play many deals, and show what each seat gains.")


def simulate(
    context: typer.Context,
    game: arguments.GameName,
    deals: arguments.Deals = arguments.DEFAULT_DEALS,
    bots: arguments.Bots = arguments.DEFAULT_BOT,
    players: shared.Players = None,
    reading: shared.Reading = None,
    options: shared.Options = None,
    seed: shared.Seed = None,
    jobs: arguments.Jobs = None,
    cluster: arguments.Cluster = None,
    as_json: shared.Json = False,
    as_csv: arguments.Csv = False,
    plot: arguments.Plot = None,
    rotate: arguments.Rotate = False,
    lang: shared.Lang = None,
) -> None:
    from gamester.analysis.imported_bot import bot_factories
    from gamester.analysis.simulation import rotating, simulating
    from gamester.analysis.workers import Workers
    from gamester.cli.simulation.report import Report
    from gamester.cli.simulation.running import run

    names = arguments.bot_names(bots)
    count = arguments.table_size(players, names)
    setup = shared.setup_from(shared.game_called(game), count, reading, options)
    used_seed = arguments.seed_or_new(seed)
    factories, runner = bot_factories(names), Workers(jobs, cluster)
    words = shared.words_of(context)
    show = partial(run, words=words, deals=deals, as_json=as_json, as_csv=as_csv, plot=plot)
    if rotate:
        show(
            rotating(setup, factories, deals=deals, seed=used_seed, runner=runner),
            lambda done: Report([setup], [done.bots], names, used_seed, done.deals, rotated=True),
        )
    else:
        show(
            simulating(setup, factories, deals=deals, seed=used_seed, runner=runner),
            lambda done: Report([setup], [done.seats], names, used_seed, done.deals),
        )
