"""What the rules form asks as it is filled in: whether its values fit, and the short rules."""

from collections.abc import Mapping
from typing import Any

from gamester.catalogue import find_game
from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.core.setup import check_player_count, find_reading, make_setup
from gamester.routing import RULES, Query, route
from gamester.tables.play.match_settings import MatchSettings
from gamester.web.query import options_from_query, players_from_query
from gamester.web.short_rules import short_rules_json
from gamester.words import Words


@route("GET", "/ui/rules/{name}/check", RULES)
def check_form(name: str, query: Query, words: Words) -> dict[str, Any]:
    """Why each refused house rule is refused, and every option's value without those."""
    game = find_game(name)
    reading = find_reading(game, query.get("reading") or None)
    players = players_from_query(game, query)
    check_player_count(game, players)
    changes, refused = _house_rules(game, reading, query, words)
    settings = MatchSettings(game, reading, changes, party=query.get("party") == "true")
    return {"refused": refused, "settled": dict(settings.setup(players).options)}


@route("GET", "/ui/rules/{name}/short")
def changed_short_rules(name: str, query: Query, words: Words) -> list[dict[str, Any]]:
    """By the house rules that are not refused, as the form applies only those."""
    game = find_game(name)
    reading = find_reading(game, query.get("reading") or None)
    changes, _ = _house_rules(game, reading, query, words)
    return short_rules_json(make_setup(game, game.players[0], reading, changes), words)


def _house_rules(
    game: type[Game], reading: str, query: Query, words: Words
) -> tuple[dict[str, object], dict[str, str]]:
    """Those that fit together, and why each of the others is refused."""
    changes, refused = options_from_query(game, query, ("party",)), {}
    while changes and (problem := _problem(game, reading, changes)):
        # The one without which the rest fit, or else the last.
        causes = (key for key in changes if not _problem(game, reading, changes, without=key))
        cause = next(causes, list(changes)[-1])
        refused[cause] = words.phrase(problem)
        del changes[cause]
    return changes, refused


def _problem(
    game: type[Game], reading: str, changes: Mapping[str, object], without: str = ""
) -> Phrase | None:
    kept = {name: value for name, value in changes.items() if name != without}
    try:
        make_setup(game, game.players[0], reading, kept)
    except BadOption as error:
        return error.phrase
    return None
