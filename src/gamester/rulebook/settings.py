"""The parts of a page that describe a game's readings and options."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gamester.core.options import Choice, Number, Numbers, Option, Switch
from gamester.core.setup import Setup, all_options
from gamester.rulebook.template_values import house_rules
from gamester.words import Words, game_words


class ReadingEntry(NamedTuple):
    name: str
    title: str
    about: str
    options: Mapping[str, Any]


class OptionEntry(NamedTuple):
    name: str
    label: str
    about: str
    value: Any
    allowed: str  # in words
    changed: bool  # from the reading's value


def reading_entries(setup: Setup, words: Words) -> tuple[ReadingEntry, ...]:
    described = game_words(setup.game, words.language)["readings"]
    return tuple(
        ReadingEntry(name, described[name]["title"], described[name]["about"], dict(options))
        for name, options in setup.game.readings.items()
    )


def option_entries(setup: Setup, words: Words) -> tuple[OptionEntry, ...]:
    described = game_words(setup.game, words.language)["options"]
    changed = house_rules(setup)
    return tuple(
        OptionEntry(
            option.name,
            described[option.name]["label"],
            described[option.name]["about"],
            setup.options[option.name],
            _allowed(option, described[option.name].get("values", {}), words),
            option.name in changed,
        )
        for option in all_options(setup.game)
    )


def as_typed(name: str, value: object) -> str:
    """An option as it is written after `-o`."""
    if isinstance(value, tuple | list):
        value = ",".join(map(str, value))
    return f"{name}={str(value).lower() if isinstance(value, bool) else value}"


def _allowed(option: Option, labels: Mapping[str, str], words: Words) -> str:
    match option:
        case Number(low=low, high=high):
            return words.say_as("range", "{low} to {high}", low=low, high=high)
        case Numbers(count=n, low=low, high=high):
            return words.plural(
                "{n} number of {low} to {high}",
                "{n} numbers of {low} to {high}",
                n,
                low=low,
                high=high,
            )
        case Switch():
            return words.say("true or false")
        case Choice(values=values):
            return words.any_of(
                _value_with_label(str(value), labels[str(value)]) for value in values
            )
    return ""


def _value_with_label(value: str, label: str) -> str:
    return value if label == value else f"{value} ({label[:1].lower()}{label[1:]})"
