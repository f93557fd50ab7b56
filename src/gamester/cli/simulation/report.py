"""A simulation's results, and the labels that the table and the chart share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gamester import __version__
from gamester.analysis.family import family_simulation
from gamester.analysis.tally import Estimate
from gamester.core.setup import Setup
from gamester.words import Words, game_words


@dataclass(frozen=True)
class Report:
    """The results for one set of rules, or for two that are compared."""

    setups: Sequence[Setup]
    gains: Sequence[Sequence[Estimate]]  # for each set of rules, by seat
    named_bots: Sequence[str]  # one for all, or one for each seat
    seed: int
    deals: int
    difference: Sequence[Estimate] = ()
    rotated: bool = False  # then `gains` are by bot, since each has sat in every seat

    @property
    def seats(self) -> range:
        return range(len(self.setups[0].players))

    @property
    def bots(self) -> list[str]:
        return [self.named_bots[seat % len(self.named_bots)] for seat in self.seats]

    def title(self, words: Words) -> str:
        game = game_words(self.setups[0].game, words.language)["title"]
        players = words.plural("{n} player", "{n} players", len(self.seats))
        count = f"{self.deals:,}".replace(",", "\u00a0" if words.language == "ru" else ",")
        deals = words.plural("{count} deal", "{count} deals", self.deals, count=count)
        return f"{game}, {players}, {deals}"

    def rules(self, words: Words) -> list[str]:
        if self.difference:
            first, second = map(rules_text, self.setups)
            return [f"A: {first}", f"B: {second}"]
        return [words.say("Rules: {rules}", rules=rules_text(self.setups[0]))]

    def seed_and_version(self, words: Words) -> str:
        return words.say("Seed {seed}, Gamester {version}", seed=self.seed, version=__version__)

    def role(self, seat: int, words: Words) -> str:
        if self.rotated:
            return ""
        if seat < self.seats[-1]:
            return "" if seat else words.say_as("seat in results", "eldest")
        return family_simulation(self.setups[0]).dealer_role(words)


def house_rules(setup: Setup) -> dict[str, Any]:
    """Without `deals`, which is a match's length: here every deal stands alone."""
    return {option.name: setup.options[option.name] for option in setup.game.house_rules}


def rules_text(setup: Setup) -> str:
    """As `compare` takes them: the reading, and what was changed in it."""
    reading = setup.game.readings[setup.reading]
    changes = [
        f"{name}={_as_typed(value)}"
        for name, value in house_rules(setup).items()
        if value != reading[name]
    ]
    return ":".join([setup.reading, *changes])


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
