"""A report as a bar chart in a file."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gamester.analysis.extras import needing_extra
from gamester.analysis.tally import Estimate
from gamester.cli.simulation.report import Report
from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.words import Words
from gamester.words.causes import system_cause

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FORMATS = (".png", ".svg", ".pdf")
_GREEN, _GOLD, _RED, _BLACK = "#4f9070", "#d9b15c", "#c07680", "#2b2622"
_MAX_LABELS = 10


class Chart:
    def __init__(self, path: Path) -> None:
        self.path = path
        if path.suffix.lower() not in _FORMATS:
            raise self._error(Phrase("its name must end in .png, .svg or .pdf"))
        if not path.parent.is_dir():
            raise self._error(Phrase("there is no such folder"))
        with needing_extra("plot"):
            from matplotlib.figure import Figure
            from matplotlib.layout_engine import ConstrainedLayoutEngine
        self.figure = Figure(dpi=150, layout=ConstrainedLayoutEngine(w_pad=0.15, h_pad=0.12))

    def draw(self, report: Report, words: Words) -> None:
        figure = self.figure
        figure.set_size_inches(max(8, min(len(report.seats), 11)), 7 if report.difference else 5)
        figure.suptitle(report.title(words), family="serif", size=15, color=_BLACK)
        rules = [textwrap.fill(line, 80) for line in report.rules(words)]
        if report.difference:
            top, bottom = figure.subplots(2, sharex=True, height_ratios=(3, 2))
            _bars(top, report.gains[0], _GREEN, shift=-0.19, width=0.38, label=rules[0])
            _bars(top, report.gains[1], _GOLD, shift=0.19, width=0.38, label=rules[1])
            top.legend(loc="lower left", bbox_to_anchor=(0, 1), frameon=False)
            _bars(bottom, report.difference, _RED)
            _style_axes(bottom, "B − A", words)
        else:
            top = bottom = figure.subplots()
            _bars(top, report.gains[0], _GREEN)
            top.set_title(rules[0], size=10)
        _style_axes(top, words.say("Chips a deal"), words)
        _name_seats(bottom, report, words)
        bots = words.say("Bots: {bots}", bots=", ".join(dict.fromkeys(report.bots)))
        notes = words.say("Whiskers show 95% intervals") + ". " + report.seed_and_version(words)
        figure.supxlabel(f"{textwrap.fill(bots, 120)}\n{notes}", size=8, color="dimgray")
        try:
            figure.savefig(self.path)
        except OSError as error:
            raise self._error(system_cause(error)) from None

    def _error(self, cause: object) -> GamesterError:
        problem = Phrase(
            "The chart cannot be saved as “{file}”: {cause}.", file=quoted(self.path), cause=cause
        )
        return GamesterError("bad_file", problem)


def _bars(
    axes: Axes,
    estimates: Sequence[Estimate],
    colour: str,
    *,
    shift: float = 0,
    width: float = 0.6,
    label: str = "",
) -> None:
    axes.bar(
        [seat + shift for seat in range(len(estimates))],
        [each.mean for each in estimates],
        width,
        yerr=[each.ci95 if each.has_interval else math.nan for each in estimates],
        color=colour,
        label=label,
        error_kw={"ecolor": _BLACK, "lw": 1, "capsize": 3 * (len(estimates) <= _MAX_LABELS)},
    )


def _style_axes(axes: Axes, label: str, words: Words) -> None:
    def tick(value: float, _: float) -> str:
        return words.decimal(value, len(f"{value:.6f}".rstrip("0").partition(".")[2]), signed=True)

    axes.set_ylabel(label)
    axes.yaxis.set_major_formatter(tick)
    axes.axhline(0, color=_BLACK, linewidth=0.8)
    axes.grid(axis="y", color="#e6e1d6")
    axes.set_axisbelow(True)
    axes.spines[["top", "right", "bottom"]].set_visible(False)
    axes.tick_params(axis="x", length=0)


def _name_seats(axes: Axes, report: Report, words: Words) -> None:
    step = math.ceil(len(report.seats) / _MAX_LABELS)
    seats = [*report.seats[:-step:step], report.seats[-1]]
    mixed = len(set(report.bots)) > 1
    labels = [
        [
            str(seat + 1),
            *textwrap.wrap(report.bots[seat] * mixed, 130 // len(seats)),
            report.role(seat, words),
        ]
        for seat in seats
    ]
    axes.set_xticks(seats, ["\n".join(lines) for lines in labels], size=9)
    axes.set_xlabel(
        words.say_as("results", "Bot") if report.rotated else words.say_as("results", "Seat")
    )
