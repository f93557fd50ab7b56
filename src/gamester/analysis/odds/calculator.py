"""The default odds, for any game: bots play it, and each seat's gain is averaged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamester.analysis.batches import BatchRunner, run_in_this_thread
from gamester.analysis.family import fewest_deals
from gamester.analysis.intervals import FEWEST_FOR_INTERVAL
from gamester.analysis.odds.table import Figures, FigureTable, no_interval_note, number, seat_names
from gamester.analysis.simulation import Results, simulating
from gamester.analysis.trial import Counter
from gamester.core.cards import Card
from gamester.core.errors import BadOption, Phrase
from gamester.core.setup import Setup
from gamester.words import Words


class Sampling(NamedTuple):
    deals: int = 4000
    seed: int = 1
    bot: str = "casual"
    runner: BatchRunner = run_in_this_thread
    on_progress: Callable[[int], object] | None = None  # called with the number of deals done


@dataclass
class OddsCalculator:
    """Subclassed in `families/<family>/odds.py`, to give exact odds or to count more."""

    setup: Setup
    sampling: Sampling
    turned: Card | None

    turned_card_refusal: ClassVar[Phrase | None] = None  # given by the family that can take one

    @staticmethod
    def applies_to(setup: Setup) -> bool:
        """False for a subclass of the game whose rules the figures do not hold for."""
        return True

    def takes_turned_card(self) -> bool:
        return False

    def figures(self) -> Figures:
        return self.sampled_figures(self.simulate({}))

    def simulate(self, counters: dict[str, Counter]) -> Results:
        deals, seed, bot, runner, on_progress = self.sampling
        if deals < FEWEST_FOR_INTERVAL:
            problem = Phrase(
                "An interval needs {fewest} deals or more.", fewest=FEWEST_FOR_INTERVAL
            )
            raise BadOption("bad_option", problem)
        for results in simulating(
            self.setup, [bot], deals=deals, seed=seed, counters=counters, runner=runner
        ):
            if on_progress:
                on_progress(results.deals)
        return results

    def sampled_figures(self, results: Results) -> Figures:
        return {
            "sampled": True,
            "deals": results.deals,
            "fewest_deals": fewest_deals(self.setup),
            "seed": self.sampling.seed,
            "bot": self.sampling.bot,
            "seats": [seat.to_json() for seat in results.seats],
        }

    @classmethod
    def tables(cls, figures: Figures, words: Words) -> list[FigureTable]:
        method = words.plural(
            "Sampled from {n} deal among {bot} bots, with seed {seed}; ± is the 95% interval.",
            "Sampled from {n} deals among {bot} bots, with seed {seed}; ± is the 95% interval.",
            figures["deals"],
            bot=figures["bot"],
            seed=figures["seed"],
        )
        seats = zip(seat_names(words, figures["players"]), figures["seats"], strict=True)
        table = FigureTable(
            words.say("What each seat is worth"),
            [words.say_as("odds", "Seat"), words.say_as("odds", "Chips a deal")],
            [
                [name, number(words, seat["mean"], seat["ci95"], signed=True)]
                for name, seat in seats
            ],
            [method],
        )
        if any(seat["ci95"] is None for seat in figures["seats"]):
            table.notes.append(no_interval_note(figures["fewest_deals"], words))
        return [table]
