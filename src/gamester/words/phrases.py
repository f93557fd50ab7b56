"""Translating and formatting phrases in one language."""

import gettext
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gamester.core.cards import RANKS, Card
from gamester.core.errors import Phrase
from gamester.core.notation import RUSSIAN_RANKS, SUIT_SIGNS
from gamester.core.precomputed import precomputed

if TYPE_CHECKING:
    from babel.messages import Catalog

SOURCE_LANGUAGE = "en"
LANGUAGES = (SOURCE_LANGUAGE, "ru")


class PluralPhrase(Phrase):
    """A phrase whose form depends on its blank {n}."""

    __slots__ = ("forms",)

    def __init__(self, one: str, many: str, n: int, /, **blanks: object) -> None:
        super().__init__(one if abs(n) == 1 else many, n=n, **blanks)
        self.forms = one, many, n


def plural(one: str, many: str, n: int, /, **blanks: object) -> Phrase:
    """`Words.plural` for where the language is not yet known. Babel finds it by this name."""
    return PluralPhrase(one, many, n, **blanks)


class _Count(int):
    """Lets a translation spell out the number 1: `{n:одной}`."""

    def __format__(self, word_for_one: str) -> str:
        return word_for_one if word_for_one and self == 1 else str(self)


class Words:
    """`say`, `say_as`, `plural` and `Phrase` take literal text, so that Babel can extract it."""

    def __init__(self, language: str, catalogue: gettext.NullTranslations) -> None:
        self.language = language
        self.catalogue = catalogue

    def say(self, english: str, /, **blanks: object) -> str:
        return self._fill(self.catalogue.gettext(english), blanks)

    def say_as(self, context: str, english: str, /, **blanks: object) -> str:
        """For English words that translate differently in different places."""
        return self._fill(self.catalogue.pgettext(context, english), blanks)

    def plural(self, one: str, many: str, n: int, /, **blanks: object) -> str:
        """The form that suits `n`, which fills the blank {n}."""
        return self._fill(self.catalogue.ngettext(one, many, abs(n)), {**blanks, "n": _Count(n)})

    def phrase(self, phrase: Phrase) -> str:
        if isinstance(phrase, PluralPhrase):
            return self.plural(*phrase.forms, **phrase.blanks)
        return self.say(phrase.template, **phrase.blanks)

    def _fill(self, template: str, blanks: dict[str, object]) -> str:
        for name, value in blanks.items():
            if isinstance(value, Phrase):
                blanks[name] = self.phrase(value)
            elif isinstance(value, Card):
                blanks[name] = self.card(value)
        return template.format(**blanks)

    def chips(self, n: int) -> str:
        return self.plural("{n} chip", "{n} chips", n)

    def decimal(self, value: float, places: int = 1, *, signed: bool = False) -> str:
        rounded = round(value, places) or 0.0  # never "−0.0"
        text = f"{rounded:{'+' if signed and rounded else ''}.{places}f}".replace("-", "−")
        return text.replace(".", ",") if self.language == "ru" else text

    def rank(self, card: Card) -> str:
        return (RUSSIAN_RANKS if self.language == "ru" else RANKS)[card.rank - 1]

    def card(self, card: Card) -> str:
        return self.rank(card) + SUIT_SIGNS[card.suit]

    def cards(self, cards: Iterable[Card | None]) -> str:
        return " ".join(self.card(card) for card in cards if card)

    def all_of(self, items: Iterable[str]) -> str:
        *most, last = items
        return self.say("{most} and {last}", most=", ".join(most), last=last) if most else last

    def any_of(self, items: Iterable[str]) -> str:
        *most, last = items
        return self.say("{most} or {last}", most=", ".join(most), last=last) if most else last


@cache
def words_in(language: str) -> Words:
    if language == SOURCE_LANGUAGE:
        return Words(language, gettext.NullTranslations())
    return Words(language, gettext.GNUTranslations(io.BytesIO(compiled_catalogue(language))))


@precomputed
def compiled_catalogue(language: str) -> bytes:
    """Compiled in memory, so that no binary catalogue can fall behind its source."""
    from babel.messages import mofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, read_catalogues(language))
    return compiled.getvalue()


@cache
def read_catalogues(language: str) -> "Catalog":
    """Every package's catalogue as one. Babel is imported late, since English does not need it."""
    from babel.messages import pofile

    paths = sorted(Path(__file__).with_name(language).glob("*.po"))
    source = "\n".join(path.read_text("utf-8") for path in paths)
    return pofile.read_po(io.StringIO(source), locale=language)
