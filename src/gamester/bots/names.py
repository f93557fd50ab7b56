"""Display names for bots: animals, so that they are not mistaken for people."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from gamester.core.errors import Phrase
from gamester.core.names import fold
from gamester.words import LANGUAGES, Words, words_in

_NAMES = (
    *(Phrase("Badger"), Phrase("Magpie"), Phrase("Fox"), Phrase("Heron"), Phrase("Otter")),
    *(Phrase("Raven"), Phrase("Hare"), Phrase("Owl"), Phrase("Lynx"), Phrase("Mole")),
)


def bot_names(words: Words, taken: Iterable[str] = ()) -> Iterator[str]:
    """Badger, Magpie and so on, then Badger 2, endlessly."""
    in_use = set(map(fold, taken))
    for suffix in count(1):
        for name in map(words.phrase, _NAMES):
            numbered = name if suffix == 1 else f"{name} {suffix}"
            if fold(numbered) not in in_use:
                yield numbered


def animal_of(name: str) -> str | None:
    """Such as "badger", for a bot's name in any language."""
    bare = re.sub(r" \d+$", "", name)
    for language in LANGUAGES:
        for animal in _NAMES:
            if words_in(language).phrase(animal) == bare:
                return str(animal).lower()
    return None


def is_bot_name(name: str) -> bool:
    return animal_of(name) is not None
