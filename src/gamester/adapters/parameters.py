"""Readings and options as OpenSpiel's game parameters, which are numbers, switches or text."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from gamester.adapters.encoding import VERSION
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.options import Choice, Option
from gamester.core.setup import Setup, default_player_count, find_option, make_setup

# OpenSpiel fills in the default reading's options before we see what was asked for, and they must
# not override another reading's. It appends them in alphabetical order, so this name comes first
# among them and marks where the caller's own parameters end.
_END_OF_GIVEN = "_"

SWITCHES = ("skip_forced", "information_tensor")  # the adapter's own, which are off by default


def specification(game: type[Game]) -> dict[str, Any]:
    usual = parameters_of(make_setup(game, default_player_count(game)))
    return {_END_OF_GIVEN: "", **usual, **dict.fromkeys(SWITCHES, False)}


def parameters_of(setup: Setup) -> dict[str, Any]:
    parameters = {"encoding": VERSION, "players": len(setup.players), "reading": setup.reading}
    for option in setup.game.house_rules:
        parameters[option.name] = _parameter(option, setup.options[option.name])
    return parameters


def _parameter(option: Option, value: Any) -> Any:
    if isinstance(value, tuple | list):
        return " ".join(map(str, value))  # commas separate the parameters in a game's string
    if isinstance(option, Choice) and len(set(map(type, option.values))) > 1:
        return str(value)  # a parameter has one type
    return value


def setup_from(game: type[Game], parameters: Mapping[str, Any]) -> Setup:
    defaults = specification(game)
    given = set(takewhile(lambda name: name != _END_OF_GIVEN, parameters))
    asked = {
        name: value
        for name, value in parameters.items()
        if name not in SWITCHES and (name in given or value != defaults[name])
    }
    if (version := asked.pop("encoding", VERSION)) != VERSION:
        problem = Phrase(
            "This release has encoding {ours}, not {theirs}.", ours=VERSION, theirs=version
        )
        raise BadOption("bad_option", problem)
    players, reading = asked.pop("players", defaults["players"]), asked.pop("reading", None)
    changes = {name: find_option(game, name).read(str(value)) for name, value in asked.items()}
    return make_setup(game, players, reading, changes)
