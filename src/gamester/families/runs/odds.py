"""Games of runs: sampled odds, with who goes out first and how often by an opera."""

from collections.abc import Sequence
from functools import partial

from gamester.analysis.intervals import share_ci95
from gamester.analysis.odds import OddsCalculator
from gamester.analysis.odds.table import Figures, FigureTable, percent
from gamester.analysis.simulation import Results
from gamester.analysis.trial import Counter
from gamester.core.game import Game
from gamester.words import Words


class RunsOdds(OddsCalculator):
    def figures(self) -> Figures:
        seats = range(len(self.setup.players))
        went_out: dict[str, Counter] = {str(seat): partial(_went_out, seat) for seat in seats}
        results = self.simulate({"opera": is_opera, **went_out})
        figures = self.sampled_figures(results)
        for seat in seats:
            figures["seats"][seat] |= _share("out", results, str(seat))
        return figures | _share("opera", results, "opera")

    @classmethod
    def tables(cls, figures: Figures, words: Words) -> list[FigureTable]:
        [seats] = super().tables(figures, words)
        seats.columns.append(words.say_as("odds", "Goes out first"))
        for row, seat in zip(seats.rows, figures["seats"], strict=True):
            row.append(percent(words, seat["out"], seat["out_ci95"]))
        note = words.say("In an opera nobody plays between the winner's first card and last.")
        operas = FigureTable(
            words.say("How often an opera comes"),
            [words.say_as("odds", "Players"), words.say("Deals won by an opera")],
            [[str(figures["players"]), percent(words, figures["opera"], figures["opera_ci95"])]],
            [note, *seats.notes],
        )
        return [seats, operas]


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
