"""Each game as the pages offer it: its words, its readings, and a form for its options."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from gamester.catalogue import all_games
from gamester.core.errors import Phrase
from gamester.core.game import Game
from gamester.core.options import Choice, Number, Numbers, Option, Switch
from gamester.core.setup import all_options, default_player_count, make_setup, solo_player_count
from gamester.lessons import taught_games
from gamester.scene import scene_builder_for
from gamester.scene.cut import cut_rule
from gamester.scene.marks import card_marks
from gamester.tables.play.match_length import party_options
from gamester.tables.prepared.seeded_match import SHORT_GAMES
from gamester.web.short_rules import usual_short_rules
from gamester.words import Words, game_words

_LUCK = {
    "most": Phrase("mostly luck"),
    "half": Phrase("luck and skill"),
    "little": Phrase("mostly skill"),
}


@cache
def game_cards(words: Words) -> list[dict[str, Any]]:
    return [_game_entry(game, words) for game in all_games().values()]


def _game_entry(game: type[Game], words: Words) -> dict[str, Any]:
    texts = game_words(game, words.language)
    best = [count for count in game.best_players if count in game.players]
    marks = card_marks(make_setup(game, game.players[0]))
    return {
        "name": game.name,
        **_only(texts, "title", "line", "origin"),
        "shortRules": usual_short_rules(game.name, words.language),
        "family": scene_builder_for(game).family(game),
        "marks": {str(card): mark for card, mark in marks.items()},
        "fewest": game.players[0],
        "most": game.players[-1],
        "usual": default_player_count(game),
        "solo": solo_player_count(game),
        "best": [best[0], best[-1]] if best else None,
        "luck": words.phrase(_LUCK[game.luck]) if game.luck else "",
        "hasLesson": game.name in taught_games(),
        "hasChallenge": game.name in SHORT_GAMES,
        "cut": cut_rule(game, words),
        "shortened": list(party_options(game, game.players[0])),
        "readings": [
            {"name": name, "options": dict(options)}
            | _only(texts["readings"][name], "title", "about")
            for name, options in game.readings.items()
        ],
        "options": [
            _option_form(option, texts["options"][option.name]) for option in all_options(game)
        ],
    }


def _option_form(option: Option, texts: Mapping[str, Any]) -> dict[str, Any]:
    form = {"name": option.name, **_only(texts, "label", "about")}
    match option:
        case Switch():
            return form | {"kind": "switch"}
        case Choice(values=values):
            choices = [{"value": each, "label": texts["values"][str(each)]} for each in values]
            return form | {"kind": "choice", "choices": choices}
        case Numbers(low=low, high=high):
            return form | {"kind": "numbers", "low": low, "high": high}
        case Number(low=low, high=high):
            return form | {"kind": "number", "low": low, "high": high}
    return form | {"kind": "other"}


def _only(texts: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: texts[key] for key in keys if key in texts}
