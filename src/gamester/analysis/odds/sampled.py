"""Games whose odds depend on play, such as Manille and Comet: bots play them to find out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gamester.analysis.intervals import share_ci95
from gamester.analysis.odds.table import Figures, FigureTable, number, percent, seat_names
from gamester.analysis.simulation import Results, simulating
from gamester.analysis.trial import Counter
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.setup import Setup
from gamester.games._runs import Runs
from gamester.words import Words

_FEWEST_DEALS = 30


class Sampling(NamedTuple):
    deals: int = 4000
    seed: int = 1
    bot: str = "casual"
    jobs: int | None = 1
    on_progress: Callable[[int], object] | None = None  # is told how many deals are done


def figures(setup: Setup, sampling: Sampling) -> Figures:
    if sampling.deals < _FEWEST_DEALS:
        problem = Phrase("An interval needs {fewest} deals or more.", fewest=_FEWEST_DEALS)
        raise BadOption("bad_option", problem)
    seats = range(len(setup.players))
    counters: dict[str, Counter] = {}
    if runs := Runs in setup.game.__mro__:
        counters = {"opera": is_opera, **{str(seat): partial(_went_out, seat) for seat in seats}}
    for results in simulating(
        setup,
        [sampling.bot],
        deals=sampling.deals,
        seed=sampling.seed,
        counters=counters,
        jobs=sampling.jobs,
    ):
        if sampling.on_progress:
            sampling.on_progress(results.deals)
    return {
        "sampled": True,
        "deals": results.deals,
        "seed": sampling.seed,
        "bot": sampling.bot,
        "seats": [
            results.seats[seat]._asdict() | (_share("out", results, str(seat)) if runs else {})
            for seat in seats
        ],
        **(_share("opera", results, "opera") if runs else {}),
    }


def is_opera(deals: Sequence[Game]) -> bool:
    """Whether nobody else played between the winner's first card and last."""
    players = [seat for seat, move in deals[-1].moves if move.card]
    winner = players[-1]
    return set(players[players.index(winner) :]) == {winner}


def _went_out(seat: int, deals: Sequence[Game]) -> bool:
    return not deals[-1].hands[seat]


def _share(key: str, results: Results, counter: str) -> Figures:
    share = results.counts[counter].mean
    return {key: share, f"{key}_ci95": share_ci95(share, results.deals)}


def tables(found: Figures, words: Words) -> list[FigureTable]:
    method = words.plural(
        "Sampled from {n} deal among {bot} bots, with seed {seed}; ± is the 95% interval.",
        "Sampled from {n} deals among {bot} bots, with seed {seed}; ± is the 95% interval.",
        found["deals"],
        bot=found["bot"],
        seed=found["seed"],
    )
    seats = FigureTable(
        words.say("What each seat is worth"),
        [words.say_as("odds", "Seat"), words.say_as("odds", "Chips a deal")],
        [
            [name, number(words, seat["mean"], seat["ci95"], signed=True)]
            for name, seat in zip(seat_names(words, found["players"]), found["seats"], strict=True)
        ],
        [method],
    )
    if "opera" not in found:
        return [seats]
    seats.columns.append(words.say_as("odds", "Goes out first"))
    for row, seat in zip(seats.rows, found["seats"], strict=True):
        row.append(percent(words, seat["out"], seat["out_ci95"]))
    operas = FigureTable(
        words.say("How often an opera comes"),
        [words.say_as("odds", "Players"), words.say("Deals won by an opera")],
        [[str(found["players"]), percent(words, found["opera"], found["opera_ci95"])]],
        [words.say("In an opera nobody plays between the winner's first card and last."), method],
    )
    return [seats, operas]
