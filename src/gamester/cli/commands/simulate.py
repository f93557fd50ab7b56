"""`gamester simulate`: what each seat gains when bots play many deals."""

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
    lang: shared.Lang = None,
) -> None:
    from gamester.analysis.simulation import simulating
    from gamester.analysis.workers import Workers
    from gamester.cli.simulation.report import Report
    from gamester.cli.simulation.running import bot_factories, run

    names = arguments.bot_names(bots)
    count = arguments.table_size(players, names)
    setup = shared.setup_from(shared.game_called(game), count, reading, options)
    used_seed = arguments.seed_or_new(seed)
    run(
        simulating(
            setup, bot_factories(names), deals=deals, seed=used_seed, runner=Workers(jobs, cluster)
        ),
        lambda done: Report([setup], [done.seats], names, used_seed, done.deals),
        shared.words_of(context),
        deals=deals,
        as_json=as_json,
        as_csv=as_csv,
        plot=plot,
    )
