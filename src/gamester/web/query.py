"""A game's setup from a query string: `?reading=foster&players=5&ante=3`."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any
from urllib.parse import quote

from gamester.core.errors import BadOption, Phrase, quoted
from gamester.core.game import Game
from gamester.core.setup import Setup, all_options, default_player_count, find_option, make_setup
from gamester.core.typed_numbers import read_whole_number
from gamester.rulebook.settings import as_typed
from gamester.rulebook.template_values import house_rules

_COMMON_KEYS = "reading", "players", "lang"
_TOO_LARGE = 10**18
_MOST_KEYS = 100  # each is compared with every option


def setup_from_query(
    game: type[Game], query: Mapping[str, str], page_keys: Iterable[str] = ()
) -> Setup:
    changes = options_from_query(game, query, page_keys)
    return make_setup(game, players_from_query(game, query), query.get("reading") or None, changes)


def options_from_query(
    game: type[Game], query: Mapping[str, str], page_keys: Iterable[str] = ()
) -> dict[str, object]:
    """Ignores `page_keys`, and keys unlike any option's, such as other sites add to links."""
    if len(query) > _MOST_KEYS:
        problem = Phrase("An address may have at most {most} parameters.", most=_MOST_KEYS)
        raise BadOption("bad_option", problem)
    options = {option.name for option in all_options(game)}
    changes = {}
    for key, text in query.items():
        if key in (*_COMMON_KEYS, *page_keys) or not text.strip():
            continue
        if get_close_matches(quoted(key).lower(), options, cutoff=0.75):
            option = find_option(game, key)  # refuses a misspelt key, with a suggestion
            changes[option.name] = option.read(text)
    return changes


def players_from_query(game: type[Game], query: Mapping[str, str]) -> int:
    players = whole_number(query, "players")
    return default_player_count(game) if players is None else players


def whole_number(query: Mapping[str, str], key: str) -> int | None:
    if not (text := query.get(key, "").strip()):
        return None
    number = read_whole_number(text)
    if number is None or not 0 <= number < _TOO_LARGE:
        problem = Phrase("“{key}” cannot be “{value}”.", key=key, value=quoted(query[key]))
        raise BadOption("bad_option", problem)
    return number


def form_values(setup: Setup) -> dict[str, Any]:
    """The initial values of the rules form."""
    return {
        "game": setup.game.name,
        "reading": setup.reading,
        "players": len(setup.players),
        "options": {name: setup.options[name] for name in house_rules(setup)},
    }


def as_query(setup: Setup) -> str:
    """Such as `?reading=foster&ante=3`. Defaults are left out."""
    game = setup.game
    pairs = [f"reading={setup.reading}"] * (setup.reading != next(iter(game.readings)))
    pairs += [f"players={len(setup.players)}"] * (len(setup.players) != default_player_count(game))
    pairs += [as_typed(name, setup.options[name]) for name in house_rules(setup)]
    return "?" + "&".join(quote(pair, safe="=,") for pair in pairs) if pairs else ""


def as_arguments(setup: Setup) -> str:
    """The setup as command-line arguments."""
    arguments = [setup.game.name, f"--players {len(setup.players)}"]
    if setup.reading != next(iter(setup.game.readings)):
        arguments.append(f"--reading {setup.reading}")
    arguments += [f"-o {as_typed(name, setup.options[name])}" for name in house_rules(setup)]
    return " ".join(arguments)
