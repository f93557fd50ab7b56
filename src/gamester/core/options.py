"""The kinds of option that a game can declare. Forms and the command line are made from them."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from numbers import Integral

from gamester.core.errors import BadOption, Phrase, quoted, with_suggestion
from gamester.core.names import slug
from gamester.core.notation import find_card

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1", "да"), True),
    **dict.fromkeys(("false", "no", "off", "0", "нет"), False),
}


def as_int(value: object) -> int | None:
    """NumPy's whole numbers count too, but True and 2.0 do not."""
    if type(value) is int:  # asking Integral is slow
        return value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


@dataclass(frozen=True)
class Option(ABC):
    name: str

    @abstractmethod
    def check(self, value: object) -> object:
        """The value in its standard form, or BadOption."""

    def read(self, text: str) -> object:
        """The value that a person means by this text, as in `-o ante=5`."""
        return self.check(_number_or_text(text))

    def _error(self, expected: Phrase, value: object) -> BadOption:
        return BadOption(
            "bad_option",
            Phrase(
                "Option {name} must be {expected}, not {value}.",
                name=self.name,
                expected=expected,
                value=_as_written(value),
            ),
        )


@dataclass(frozen=True)
class Number(Option):
    low: int
    high: int

    def check(self, value: object) -> object:
        if as_int(value) in range(self.low, self.high + 1):
            return as_int(value)
        expected = Phrase("a whole number from {low} to {high}", low=self.low, high=self.high)
        raise self._error(expected, value)


@dataclass(frozen=True)
class Numbers(Option):
    count: int
    low: int
    high: int

    def check(self, value: object) -> object:
        if (
            isinstance(value, list | tuple)
            and len(value) == self.count
            and all(as_int(each) in range(self.low, self.high + 1) for each in value)
        ):
            return tuple(map(int, value))
        expected = Phrase(
            "a list of {count} whole numbers from {low} to {high}",
            count=self.count,
            low=self.low,
            high=self.high,
        )
        raise self._error(expected, value)

    def read(self, text: str) -> object:
        return self.check([_number_or_text(part) for part in re.findall(r"[^\s,\[\]]+", text)])


@dataclass(frozen=True)
class Switch(Option):
    def check(self, value: object) -> object:
        if isinstance(value, bool):
            return value
        raise self._error(Phrase("true or false"), value)

    def read(self, text: str) -> object:
        return self.check(_SWITCH_WORDS.get(slug(text), text))


@dataclass(frozen=True)
class Choice(Option):
    values: tuple[str | int, ...]

    def check(self, value: object) -> object:
        spelled: str | int | None = as_int(value)
        if isinstance(value, str):
            spelled = str(find_card(value.strip()) or slug(value))
        if spelled in self.values:
            return spelled
        known = [str(each) for each in self.values]
        if isinstance(value, str) and spelled not in known:
            problem = Phrase(
                "Option {name} cannot be {value}.", name=self.name, value=_as_written(value)
            )
            raise BadOption("bad_option", with_suggestion(problem, value, known))
        raise self._error(Phrase("one of {values}", values=", ".join(known)), value)


def _number_or_text(text: str) -> int | str:
    return int(text) if re.fullmatch(r"\s*[+-]?\d{1,18}\s*", text) else text


def _as_written(value: object) -> Phrase | str:
    if isinstance(value, str):
        return Phrase("the text “{text}”", text=quoted(value))
    return quoted(value)
