"""What `gamester rules --json` prints. Its keys are public."""

from collections.abc import Iterable
from typing import Any

from gamester.core.game import Game
from gamester.core.setup import make_setup
from gamester.rulebook.page import Page
from gamester.rulebook.parts import page_parts
from gamester.rulebook.passages import Passage
from gamester.rulebook.short_rules import summary_of
from gamester.words import game_words, words_in


def game_as_json(game: type[Game], language: str) -> dict[str, Any]:
    texts = game_words(game, language)
    return {
        "game": game.name,
        "title": texts["title"],
        "line": texts["line"],
        "summary": summary_of(make_setup(game, game.players[0]), words_in(language)),
        "min_players": game.players[0],
        "max_players": game.players[-1],
    }


def page_as_json(page: Page) -> dict[str, Any]:
    data = game_as_json(page.setup.game, page.language) | {
        "summary": page.summary,
        "language": page.language,
        "reading": page.setup.reading,
        "players": len(page.setup.players),
        "rules": _passages(page.rules),
        "common": _passages(page.common),
        "chances": [passage.text for passage in page.chances],
        "readings": [reading._asdict() for reading in page.readings],
        "options": [option._asdict() for option in page.options],
        "history": [passage.text for passage in page.history],
        "sources": [source._asdict() for source in page.sources],
    }
    return data | page_parts(page.setup, words_in(page.language)).extra_json()


def _passages(passages: Iterable[Passage]) -> list[dict[str, Any]]:
    return [
        {
            "title": passage.title,
            "text": passage.text,
            "clauses": [
                {
                    "text": clause.text.strip(),
                    "standing": clause.standing,
                    "sources": clause.sources,
                    "note": clause.note,
                    "screen": clause.screen,
                }
                for clause in passage.clauses
            ],
        }
        for passage in passages
    ]
