"""Pictures of cards for a rule page. A rule names its own with `picture = "name"`."""

from collections.abc import Callable
from typing import NamedTuple

from gamester.core.cards import Card, card
from gamester.core.family import family_part
from gamester.core.setup import Setup
from gamester.scene.marks import marked_faces
from gamester.scene.model import CardFace
from gamester.words import Words


class Group(NamedTuple):
    cards: list[CardFace]
    label: str
    lit: bool  # highlighted, as the subject of the picture


class Lane(NamedTuple):
    label: str
    colour: str
    odds: int
    steps: int
    position: int = 0
    card: CardFace | None = None


class Picture(NamedTuple):
    caption: str
    groups: list[Group]
    between: str = ""  # the sign between groups
    lanes: tuple[Lane, ...] = ()


class Pictures:
    """The picture named `x` is made by `draw_x`, in a family's subclass. A new game has none."""

    hook_prefix = "draw_"

    def __init__(self, setup: Setup, words: Words) -> None:
        self.setup, self.options, self.words = setup, setup.options, words

    def group(self, names: str, label: str = "", *, lit: bool = False) -> Group:
        """A dash is a face-down card."""
        cards = [None if name == "-" else card(name) for name in names.split()]
        faces = marked_faces(self.setup, self.words)
        return Group([faces[each] for each in cards], label, lit)


def picture(name: str, setup: Setup, words: Words) -> Picture | None:
    pictures = family_part(setup.game, "pictures", Pictures)(setup, words)
    draw: Callable[[], Picture | None] | None = getattr(pictures, f"draw_{name}", None)
    return draw() if draw else None


def cards_named(names: str) -> list[Card]:
    return [*map(card, names.split())]
