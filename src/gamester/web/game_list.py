"""Each game as the pages offer it: its words, its readings, and a form for its options."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from gamester.catalogue import all_games
from gamester.core.game import Game
from gamester.core.options import Choice, Number, Numbers, Option, Switch
from gamester.core.setup import all_options
from gamester.scene import scene_builder_for
from gamester.scene.cut import cut_rule
from gamester.tables.match_length import party_options
from gamester.words import Words, game_words


@cache
def game_cards(words: Words) -> list[dict[str, Any]]:
    return [_game_card(game, words) for game in all_games().values()]


def _game_card(game: type[Game], words: Words) -> dict[str, Any]:
    written = game_words(game, words.language)
    return {
        "name": game.name,
        **_only(written, "title", "line", "summary"),
        "family": scene_builder_for(game).family,
        "fewest": game.players[0],
        "most": game.players[-1],
        "usual": min(max(game.usual_players, game.players[0]), game.players[-1]),
        "cut": cut_rule(game, words),
        "shortened": list(party_options(game, game.players[0])),
        "readings": [
            {"name": name, "options": dict(options)}
            | _only(written["readings"][name], "title", "about", "summary")
            for name, options in game.readings.items()
        ],
        "options": [
            _option_form(option, written["options"][option.name]) for option in all_options(game)
        ],
    }


def _option_form(option: Option, written: Mapping[str, Any]) -> dict[str, Any]:
    form = {"name": option.name, **_only(written, "label", "about")}
    match option:
        case Switch():
            return form | {"kind": "switch"}
        case Choice(values=values):
            choices = [{"value": each, "label": written["values"][str(each)]} for each in values]
            return form | {"kind": "choice", "choices": choices}
        case Numbers(low=low, high=high):
            return form | {"kind": "numbers", "low": low, "high": high}
        case Number(low=low, high=high):
            return form | {"kind": "number", "low": low, "high": high}
    return form | {"kind": "other"}


def _only(written: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: written[key] for key in keys if key in written}
