"""A page before it is rendered: its template, its status and the data for its scripts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gamester.core.cards import PACK
from gamester.scene import plain
from gamester.scene.faces import face
from gamester.web.game_list import game_cards
from gamester.web.script_phrases import script_phrases
from gamester.words import Words


class Page(NamedTuple):
    template: str
    data: dict[str, Any]
    status: int = 200
    # For the template alone. `address` is the page's own, if it has one in each language, and
    # `game` chooses its preview picture.
    context: Mapping[str, Any] = {}


def page_data(page: Page, script: str, words: Words, prefix: str) -> dict[str, Any]:
    """What `script` reads as `page`: the data that every page has, and this page's own."""
    phrases, plurals = script_phrases(script, words.language)
    return {
        "prefix": prefix,
        "language": words.language,
        "phrases": phrases,
        "plurals": plurals,
        "faces": {str(card): plain(face(card, words)) for card in PACK},
        "games": game_cards(words),
        **page.data,
    }
