"""What moves are called in each language, and reading them back."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import ClassVar

from gamester.core.errors import Phrase
from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.moves import CARD_VERB
from gamester.core.names import fold
from gamester.core.notation import find_card
from gamester.words.game_words import game_words
from gamester.words.phrases import LANGUAGES, SOURCE_LANGUAGE, Words, words_in

_DASH = re.compile(r"[\u2010-\u2015\u2212]")


class MoveNames:
    """A family's subclass names its moves. Any other game has the labels of its `[phrases]`."""

    typed_verbs: ClassVar[Mapping[str, Phrase]] = {}
    labels: ClassVar[Mapping[str, Phrase]] = {}

    def __init__(self, game: type[Game], words: Words) -> None:
        self.game = game
        self.words = words

    def typed(self, verb: str, target: str | None = None) -> str:
        """The move as it is typed, without its card or amount."""
        typed = self.words.phrase(self.typed_verbs[verb]) if verb in self.typed_verbs else verb
        return f"{typed} {self.typed_target(target)}" if target else typed

    def typed_target(self, target: str) -> str:
        return target

    def label(self, verb: str, target: str | None = None) -> str:
        """The move as on its button."""
        if verb in self.labels:
            return self.words.phrase(self.labels[verb])
        phrases = game_words(self.game, self.words.language).get("phrases", {})
        label: str = phrases.get(f"label.{verb}") or verb.capitalize()
        return f"{label} {target}" if target else label

    def spellings(self) -> Iterator[tuple[str, str]]:
        """Each name, with the start of the move that it stands for."""
        for verb in self.game.verbs:
            yield self.typed(verb), verb
            yield self.label(verb), verb


def move_names(game: type[Game], words: Words) -> MoveNames:
    return family_part(game, "move_names", MoveNames)(game, words)


def english_move(game: type[Game], text: str) -> str:
    """A move that is named in Russian, or by its card alone, in English. Others are unchanged."""
    if CARD_VERB in game.verbs and find_card(text):
        return f"{CARD_VERB} {text}"
    if text.isascii():
        return text
    typed = _name_words(text)
    spellings = _spellings(game)
    for length in range(len(typed), 0, -1):
        if start := spellings.get(typed[:length]):
            return " ".join((start, *typed[length:]))
    return text


@cache
def _spellings(game: type[Game]) -> dict[tuple[str, ...], str]:
    return {
        _name_words(spelling): start
        for language in LANGUAGES
        if language != SOURCE_LANGUAGE
        for name, start in move_names(game, words_in(language)).spellings()
        for spelling in (name, name.replace("-", " "))
    }


def _name_words(text: str) -> tuple[str, ...]:
    return tuple(_DASH.sub("-", fold(text)).replace("ё", "е").rstrip(".)!").split())
