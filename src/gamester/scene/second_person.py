"""Someone who plays against bots without giving a name is told "You pass", not "Guest passes".

Their record needs a name, so they keep a stand-in, which only screens replace.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import ClassVar, cast

from gamester.bots.names import is_bot_name
from gamester.core.errors import Phrase
from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.words import Words
from gamester.words.phrases import PluralPhrase, plural

STAND_IN_NAMES = "Guest", "Гость"


class SecondPerson:
    """`sentences` gives each sentence as it is said to the person in its blank `{you}`.

    Where that blank is a list of people, the rest of them are `{others}`. A sentence that is left
    out is said with the stand-in name.
    """

    sentences: ClassVar[Mapping[str, Phrase]] = {}


_COMMON = {
    "{you}, your move.": Phrase("Your move."),
    "{you} to move.": Phrase("Your move."),
    "{progress}. {you} deals.": Phrase("{progress}. You deal."),
    "{you} gets {cards}.": Phrase("You get {cards}."),
    "{you} shows {cards}.": Phrase("You show {cards}."),
    "{you} passes.": Phrase("You pass."),
    "{you} wins the match.": Phrase("You win the match."),
    "{you} share the match.": Phrase("You share the match with {others}."),
    "{you} is to move, and wins {n} chip.": plural(
        "You are to move, and win {n} chip.", "You are to move, and win {n} chips.", 1
    ),
    "{you} is to move, and loses {n} chip.": plural(
        "You are to move, and lose {n} chip.", "You are to move, and lose {n} chips.", 1
    ),
    "{you} takes {n} chip ({why}).": plural(
        "You take {n} chip ({why}).", "You take {n} chips ({why}).", 1
    ),
    "{you} puts {n} chip into the pot ({why}).": plural(
        "You put {n} chip into the pot ({why}).", "You put {n} chips into the pot ({why}).", 1
    ),
    "{you} takes {n} chip from each of the others ({why}).": plural(
        "You take {n} chip from each of the others ({why}).",
        "You take {n} chips from each of the others ({why}).",
        1,
    ),
    "{you} pays {n} chip to each of the others ({why}).": plural(
        "You pay {n} chip to each of the others ({why}).",
        "You pay {n} chips to each of the others ({why}).",
        1,
    ),
    "{you} pays {payee} {n} chip ({why}).": plural(
        "You pay {payee} {n} chip ({why}).", "You pay {payee} {n} chips ({why}).", 1
    ),
    "{payer} pays {you} {n} chip ({why}).": plural(
        "{payer} pays you {n} chip ({why}).", "{payer} pays you {n} chips ({why}).", 1
    ),
}


class You(str):
    """A label such as "You", which a sentence can tell from a name."""

    name: str  # what the label stands for
    others: str

    @classmethod
    def of(cls, label: str, name: str, others: str = "") -> "You":
        made = cls(label)
        made.name, made.others = name, others
        return made


def nameless_seat(players: Sequence[str]) -> int | None:
    """Of the only person among bots, if they gave no name."""
    you = next((seat for seat, name in enumerate(players) if name in STAND_IN_NAMES), None)
    others = (name for seat, name in enumerate(players) if seat != you)
    return you if you is not None and all(map(is_bot_name, others)) else None


def shown_names(players: Sequence[str], words: Words) -> list[str]:
    you = nameless_seat(players)
    return [words.say("You") if seat == you else name for seat, name in enumerate(players)]


def plain_name(name: str) -> str:
    return name.name if isinstance(name, You) else name


class _WordsToYou(Words):
    def __init__(self, words: Words, sentences: Mapping[str, Phrase]) -> None:
        super().__init__(words.language, words.catalogue)
        self._sentences = sentences

    def say(self, english: str, /, **blanks: object) -> str:
        form, blanks = self._addressed(english, blanks)
        return super().say(form.template if form else english, **blanks)

    def plural(self, one: str, many: str, n: int, /, **blanks: object) -> str:
        form, blanks = self._addressed(one, blanks)
        if isinstance(form, PluralPhrase):
            one, many, _ = form.forms
        return super().plural(one, many, n, **blanks)

    def all_of(self, items: Iterable[str]) -> str:
        items = list(items)
        whole = super().all_of(map(plain_name, items))
        others = [each for each in items if not isinstance(each, You)]
        return (
            You.of(whole, whole, super().all_of(others)) if 0 < len(others) < len(items) else whole
        )

    def _addressed(
        self, english: str, blanks: dict[str, object]
    ) -> tuple[Phrase | None, dict[str, object]]:
        named = dict(blanks)
        for blank, value in blanks.items():
            if isinstance(value, You):
                english = english.replace(f"{{{blank}}}", "{you}")
                named |= {blank: value.name, "others": value.others}
        return self._sentences.get(english), named


def words_to_you(words: Words, game: type[Game]) -> Words:
    return _words_to_you(words, cast(type, family_part(game, "second_person", SecondPerson)))


@cache
def _words_to_you(words: Words, family: type[SecondPerson]) -> Words:
    return _WordsToYou(words, {**_COMMON, **family.sentences})
