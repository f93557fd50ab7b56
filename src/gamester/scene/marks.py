"""The cards that are special in a game, which pages draw with a picture of their own."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from gamester.core.cards import PACK, Card
from gamester.core.family import family_part
from gamester.core.setup import Setup
from gamester.scene.faces import face
from gamester.scene.model import CardFace
from gamester.words import Words

Faces = Mapping[Card | None, CardFace]


class CardMarks:
    """A new game has none."""

    @staticmethod
    def marks(options: Mapping[str, Any]) -> dict[Card, str]:
        """For each special card, the name of an SVG file in the family's folder of scripts."""
        return {}


def card_marks(setup: Setup) -> dict[Card, str]:
    marks = family_part(setup.game, "marks", CardMarks).marks(setup.options)
    return {card: f"{setup.game.family}/{name}" for card, name in marks.items()}


def marked_faces(setup: Setup, words: Words) -> Faces:
    """Every card's face under these rules. `None` is a card face down."""
    return _faces(tuple(card_marks(setup).items()), words)


@cache
def _faces(marks: tuple[tuple[Card, str], ...], words: Words) -> Faces:
    faces = {card: face(card, words) for card in (None, *PACK)}
    return faces | {card: faces[card]._replace(mark=mark) for card, mark in marks}
