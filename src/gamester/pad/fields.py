"""The fields in which a deal's outcome is entered. Each checks its value, and describes itself.

A page draws them from `to_json`, and so knows no game.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.words import Words

Json = dict[str, Any]
Outcome = dict[str, Any]  # by the fields' keys. It is stored, so keys and values never change
Label = Phrase | str


class ImpossibleOutcome(GamesterError):
    """An outcome that no deal under these rules can have."""


def impossible(problem: Phrase) -> ImpossibleOutcome:
    return ImpossibleOutcome("impossible_outcome", problem)


def _text(label: Label, words: Words) -> str:
    return label if isinstance(label, str) else words.phrase(label)


@dataclass(frozen=True)
class Field(ABC):
    key: str
    label: Phrase
    _: KW_ONLY
    required: bool = False
    about: Label = ""

    @abstractmethod
    def read(self, value: Any, label: Phrase) -> Any:
        """A value that was filled in, in its stored form. `label` names it in an error."""

    def to_json(self, words: Words) -> Json:
        return {
            "key": self.key,
            "label": words.phrase(self.label),
            "about": _text(self.about, words),
        }


@dataclass(frozen=True)
class Pick(Field):
    """One of `choices`, which are buttons, or any of `numbers`, which can be typed."""

    choices: Mapping[Any, Label]
    _: KW_ONLY
    numbers: range = range(0)
    hidden: Sequence[Any] = ()  # choices with no button, for which the rules have their own refusal
    clears: Sequence[str] = ()  # the fields that a page empties when this one is filled in

    def read(self, value: Any, label: Phrase) -> Any:
        if isinstance(value, list) and len(value) == 1:  # a `PickSeveral` under other rules
            [value] = value
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
            value = int(value)
        if type(value) in (int, str) and (value in self.choices or value in self.numbers):
            return value
        if not self.numbers:
            raise _bad_value(label, value)
        problem = Phrase(
            "“{label}” must be a whole number from {low} to {high}, not “{value}”.",
            label=label,
            low=self.numbers[0],
            high=self.numbers[-1],
            value=quoted(value),
        )
        raise impossible(problem)

    def to_json(self, words: Words) -> Json:
        choices = [
            {"value": value, "label": _text(label, words), "hidden": value in self.hidden}
            for value, label in self.choices.items()
        ]
        typed = not all(number in self.choices for number in self.numbers)
        parts = {"kind": "pick", "choices": choices, "typed": typed, "clears": list(self.clears)}
        return super().to_json(words) | parts


@dataclass(frozen=True)
class PickSeveral(Pick):
    def read(self, value: Any, label: Phrase) -> Any:
        picked = {
            Pick.read(self, each, label) for each in (value if type(value) is list else [value])
        }
        return [each for each in self.choices if each in picked]

    def to_json(self, words: Words) -> Json:
        return super().to_json(words) | {"kind": "several"}


@dataclass(frozen=True)
class Flag(Field):
    def read(self, value: Any, label: Phrase) -> Any:
        if value is not True:
            raise _bad_value(label, value)
        return value

    def to_json(self, words: Words) -> Json:
        return super().to_json(words) | {"kind": "flag"}


@dataclass(frozen=True)
class PerPlayer(Field):
    """A list by seat, with None where nothing was entered."""

    names: Sequence[str]
    each: Pick
    _: KW_ONLY
    without: str | None = None  # the field that names a player who is not asked

    def read(self, value: Any, label: Phrase) -> Any:
        if len(_as_list(value, label)) != len(self.names):
            raise _bad_value(label, value)
        return [
            None
            if _is_blank(each)
            else self.each.read(each, Phrase("{label}: {part}", label=label, part=name))
            for name, each in zip(self.names, value, strict=True)
        ]

    def to_json(self, words: Words) -> Json:
        parts = {"kind": "players", "each": self.each.to_json(words), "without": self.without}
        return super().to_json(words) | parts


@dataclass(frozen=True)
class Items(Field):
    """A list of payments or the like, each with the same fields."""

    fields: Sequence[Field]
    most: int

    def read(self, value: Any, label: Phrase) -> Any:
        if len(_as_list(value, label)) > self.most:
            problem = Phrase("“{label}”: a deal has at most {most}.", label=label, most=self.most)
            raise impossible(problem)
        if not all(isinstance(item, dict) for item in value):
            raise _bad_value(label, value)
        return [
            read_outcome(self.fields, item, Phrase("{label}, no. {n}", label=label, n=number))
            for number, item in enumerate(value, start=1)
        ]

    def to_json(self, words: Words) -> Json:
        fields = [field.to_json(words) for field in self.fields]
        return super().to_json(words) | {"kind": "items", "fields": fields}


def read_outcome(
    fields: Sequence[Field], entered: Mapping[str, Any], within: Phrase | None = None
) -> Outcome:
    """What was entered, without blanks. Other keys are dropped: the rules may have changed."""
    outcome = {}
    for field in fields:
        label = Phrase("{label}: {part}", label=within, part=field.label) if within else field.label
        if not _is_blank(value := entered.get(field.key)):
            outcome[field.key] = field.read(value, label)
        elif field.required:
            raise not_filled_in(label)
    return outcome


def not_filled_in(label: Phrase) -> ImpossibleOutcome:
    return impossible(Phrase("“{label}” is not filled in.", label=label))


def _is_blank(value: Any) -> bool:
    return value is None or value is False or value in ("", [])


def _as_list(value: Any, label: Phrase) -> list[Any]:
    if not isinstance(value, list):
        raise _bad_value(label, value)
    return value


def _bad_value(label: Phrase, value: Any) -> ImpossibleOutcome:
    return impossible(Phrase("“{label}” cannot be “{value}”.", label=label, value=quoted(value)))
