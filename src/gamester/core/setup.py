"""Making a match's setup from what was asked for: the reading, the options and the players."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from gamester.core.errors import BadOption, Phrase, quoted, with_suggestion
from gamester.core.game import Game
from gamester.core.game import Setup as Setup
from gamester.core.names import LONGEST_NAME, fold, slug, tidy
from gamester.core.options import Number, Option, as_int

DEALS = Number("deals", 1, 10_000)


class SetupProperties:
    """The setup of a match or a view, as plain copies that are safe to change."""

    __slots__ = ()

    setup: Setup

    @property
    def game(self) -> str:
        return self.setup.game.name

    @property
    def reading(self) -> str:
        return self.setup.reading

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.setup.options)

    @property
    def players(self) -> list[str]:
        return list(self.setup.players)


def make_setup(
    game: type[Game],
    players: int | Sequence[str],
    reading: str | None = None,
    changes: Mapping[str, object] | None = None,
) -> Setup:
    """Check what was asked for, and fill in the rest from the reading."""
    reading = find_reading(game, reading)
    names = _player_names(game, players)
    options = dict(game.readings[reading])
    for name, value in (changes or {}).items():
        option = find_option(game, name)
        options[option.name] = option.check(value)
    if DEALS.name not in options:
        options[DEALS.name] = game.default_deals(len(names), options)
    game.check_options(options)
    return Setup(game, reading, names, options)


def find_reading(game: type[Game], name: object) -> str:
    if name is None:
        return next(iter(game.readings))
    if (reading := slug(str(name))) in game.readings:
        return reading
    problem = Phrase("{game} has no reading “{name}”.", game=game.name, name=quoted(name))
    raise BadOption("unknown_reading", with_suggestion(problem, name, game.readings))


def all_options(game: type[Game]) -> tuple[Option, ...]:
    return (*game.house_rules, DEALS)


def find_option(game: type[Game], name: str) -> Option:
    options = {option.name: option for option in all_options(game)}
    if option := options.get(name) or options.get(slug(name).replace("-", "_")):
        return option
    problem = Phrase("{game} has no option “{name}”.", game=game.name, name=quoted(name))
    raise BadOption("unknown_option", with_suggestion(problem, name, options))


def read_options(game: type[Game], settings: Iterable[str]) -> dict[str, object]:
    """Options from `NAME=VALUE` texts."""
    options = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        option = find_option(game, name)
        if not equals:
            problem = Phrase("Option {name} needs a value: {name}=VALUE.", name=option.name)
            raise BadOption("bad_option", problem)
        options[option.name] = option.read(text)
    return options


def default_player_count(game: type[Game]) -> int:
    """`usual_players`, brought within the range of a game that does not set it."""
    return min(max(game.usual_players, game.players[0]), game.players[-1])


def solo_player_count(game: type[Game]) -> int:
    """How many sit down when one person plays against bots, wherever they start from."""
    solo = game.solo_players
    return solo if solo is not None and solo in game.players else default_player_count(game)


def check_player_count(game: type[Game], count: int) -> None:
    if count not in game.players:
        problem = Phrase(
            "{game} is for {fewest} to {most} players, not {count}.",
            game=game.name,
            fewest=game.players[0],
            most=game.players[-1],
            count=quoted(count),
        )
        raise BadOption("bad_players", problem)


def _player_names(game: type[Game], players: object) -> tuple[str, ...]:
    if (count := as_int(players)) is not None:
        check_player_count(game, count)
        return _numbered_names(count)
    if not isinstance(players, list | tuple):
        raise BadOption("bad_players", Phrase("Players must be a number or a list of names."))
    check_player_count(game, len(players))
    names: dict[str, str] = {}
    for name in map(checked_name, players):
        if fold(name) in names:
            problem = Phrase("Two players are called “{name}”.", name=quoted(name))
            raise BadOption("bad_players", problem)
        names[fold(name)] = name
    return tuple(names.values())


@cache
def _numbered_names(count: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(count))


def checked_name(typed: object) -> str:
    if not isinstance(typed, str):
        problem = Phrase("A player's name must be text, not {value}.", value=quoted(typed))
        raise BadOption("bad_players", problem)
    name = tidy(typed)
    if not name:
        raise BadOption("bad_players", Phrase("A player's name cannot be empty."))
    if len(name) > LONGEST_NAME:
        problem = Phrase(
            "The name “{name}” is longer than {most} characters.",
            name=quoted(name),
            most=LONGEST_NAME,
        )
        raise BadOption("bad_players", problem)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        problem = Phrase("The name “{name}” holds a control character.", name=quoted(name))
        raise BadOption("bad_players", problem)
    return name
