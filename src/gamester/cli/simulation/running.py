"""Running a simulation at a terminal: a progress bar, Ctrl-C, and then the report."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import typer
from rich import progress
from rich.console import Console

from gamester.analysis.simulation import Comparison, Results, Rotation
from gamester.cli.simulation import printing
from gamester.cli.simulation.chart import Chart
from gamester.cli.simulation.report import Report
from gamester.words import Words

_INTERRUPTED = 130  # as shells report Ctrl-C

Step = TypeVar("Step", Results, Rotation, Comparison)


def run(
    steps: Generator[Step, None, None],
    make_report: Callable[[Step], Report],
    words: Words,
    *,
    deals: int,
    as_json: bool,
    as_csv: bool,
    plot: Path | None,
) -> None:
    if as_json and as_csv:
        raise typer.BadParameter(words.say("Choose one of --json and --csv."))
    chart = Chart(plot) if plot else None  # so that a bad path fails before the run
    done = _run_with_progress(steps, deals, words)
    if done is None:
        print(words.say("Stopped before any deal was finished."), file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)
    report = make_report(done)
    if as_json:
        printing.as_json(report, interrupted=done.deals < deals)
    elif as_csv:
        printing.as_csv(report)
    else:
        printing.as_table(report, words)
    if chart:
        chart.draw(report, words)
    if done.deals < deals:
        notice = words.say("Stopped early. These are the results of the deals that were finished.")
        print(notice, file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)


def _run_with_progress(steps: Generator[Step, None, None], deals: int, words: Words) -> Step | None:
    console = Console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    )
    task = bar.add_task(words.say("Playing deals"), total=deals)
    done = None
    with suppress(KeyboardInterrupt), closing(steps), bar:
        for done in steps:
            bar.update(task, completed=done.deals)
    return done
