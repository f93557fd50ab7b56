"""The rules that a link asks for: `?reading=foster&players=5&ante=3`."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from gamester.core.errors import BadOption, Phrase, quoted
from gamester.core.game import Game
from gamester.core.setup import Setup, agree, all_options, find_option
from gamester.rulebook.blanks import house_rules
from gamester.rulebook.settings import as_typed

_ON_EVERY_PAGE = "reading", "players", "lang"


def asked_setup(game: type[Game], query: Mapping[str, str], besides: Iterable[str] = ()) -> Setup:
    """`besides` are the page's own keys. Those that other sites add to links are let be."""
    options = {option.name for option in all_options(game)}
    changes = {}
    for key, text in query.items():
        if key in (*_ON_EVERY_PAGE, *besides) or not text.strip():
            continue
        if get_close_matches(key.lower(), options, cutoff=0.75):
            option = find_option(game, key)  # which names what a misspelt key was meant for
            changes[option.name] = option.read(text)
    players = whole_number(query, "players")
    if players is None:
        players = usual_players(game)
    return agree(game, players, query.get("reading") or None, changes)


def usual_players(game: type[Game]) -> int:
    return min(max(game.usual_players, game.players[0]), game.players[-1])


def whole_number(query: Mapping[str, str], key: str) -> int | None:
    text = "".join(query.get(key, "").split())
    if text and not (text.isdecimal() and len(text) <= 18):
        problem = Phrase("“{key}” cannot be “{value}”.", key=key, value=quoted(query[key]))
        raise BadOption("bad_option", problem)
    return int(text) if text else None


def as_wishes(setup: Setup) -> dict[str, Any]:
    """What a form starts with."""
    return {
        "game": setup.game.name,
        "reading": setup.reading,
        "players": len(setup.players),
        "options": {name: setup.options[name] for name in house_rules(setup)},
    }


def as_arguments(setup: Setup) -> str:
    """The same rules for a command line."""
    words = [setup.game.name, f"--players {len(setup.players)}"]
    if setup.reading != next(iter(setup.game.readings)):
        words.append(f"--reading {setup.reading}")
    words += [f"-o {as_typed(name, setup.options[name])}" for name in house_rules(setup)]
    return " ".join(words)
