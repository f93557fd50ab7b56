"""A report as a table for people, or as JSON or CSV for programs."""

import csv
import math
import sys
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from gamester import __version__
from gamester.analysis.family import fewest_deals
from gamester.analysis.odds.table import no_interval_note
from gamester.analysis.tally import Estimate
from gamester.cli.shared import print_json
from gamester.cli.simulation.report import Report, house_rules, rules_text
from gamester.words import Words

_COMPARED = ("a", "b", "difference")


def as_table(report: Report, words: Words) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("#" if report.rotated else words.say_as("results", "Seat"), overflow="fold")
    table.add_column(words.say_as("results", "Bot"), overflow="fold")
    for heading in ("A", "B", "B − A") if report.difference else [words.say("Chips a deal")]:
        table.add_column(heading, justify="right", overflow="fold")
    if report.difference:
        table.add_column()  # for the stars
    places = _decimal_places(report)
    for seat, bot in enumerate(report.bots):
        figures = [_figure(column[seat], places, words) for column in report.gains]
        if report.difference:
            change = report.difference[seat]
            figures += _figure(change, places, words), "*" if change.is_clear_of_zero else ""
        table.add_row(f"{seat + 1} {report.role(seat, words)}", bot, *figures)

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(report.title(words), style="bold")
    console.print(*report.rules(words), sep="\n")
    console.print(table)
    console.print(words.say("Mean chips gained in a deal, ± half of the 95% interval."))
    if not all(each.has_interval for each in _estimates(report)):
        console.print(no_interval_note(fewest_deals(*report.setups), words))
    if report.rotated:
        console.print(words.say("Each bot played every shuffle from every seat."))
    if report.difference:
        console.print(
            words.say("Both met the same shuffles. A star marks a change beyond its interval.")
        )
    console.print(report.seed_and_version(words))


def as_json(report: Report, *, interrupted: bool) -> None:
    rules = [{"reading": each.reading, "options": house_rules(each)} for each in report.setups]
    rows = [{"bot": bot, **_figures(report, seat)} for seat, bot in enumerate(report.bots)]
    print_json(
        {
            "game": report.setups[0].game.name,
            **(dict(zip("ab", rules, strict=True)) if report.difference else rules[0]),
            "seed": report.seed,
            "version": __version__,
            "interrupted": interrupted,
            "deals": report.deals,
            "bots" if report.rotated else "seats": rows,
        }
    )


def as_csv(report: Report) -> None:
    rules = [rules_text(setup) for setup in report.setups]
    run = {
        "game": report.setups[0].game.name,
        **(
            {"a_rules": rules[0], "b_rules": rules[1]} if report.difference else {"rules": rules[0]}
        ),
        "deals": report.deals,
        "seed": report.seed,
        "version": __version__,
    }
    rows = []
    for seat, bot in enumerate(report.bots):
        figures = _figures(report, seat)
        if report.difference:
            figures = {f"{of}_{key}": x for of in _COMPARED for key, x in figures[of].items()}
        place = {} if report.rotated else {"seat": seat + 1}
        rows.append({**place, "bot": bot, **figures, **run})
    writer = csv.DictWriter(sys.stdout, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


def _figures(report: Report, seat: int) -> dict[str, Any]:
    if not report.difference:
        return report.gains[0][seat].to_json()
    columns = zip(_COMPARED, [*report.gains, report.difference], strict=True)
    return {name: column[seat].to_json() for name, column in columns}


def _estimates(report: Report) -> list[Estimate]:
    return [each for column in (*report.gains, report.difference) for each in column]


def _decimal_places(report: Report) -> int:
    """Enough for two digits of the narrowest interval."""
    narrowest = min(1, *(each.ci95 for each in _estimates(report)))
    return 1 - math.floor(math.log10(narrowest))


def _figure(estimate: Estimate, places: int, words: Words) -> str:
    mean = words.decimal(estimate.mean, places, signed=True)
    return f"{mean} ± {words.decimal(estimate.ci95, places)}" if estimate.has_interval else mean
