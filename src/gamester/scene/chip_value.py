"""What a chip is agreed to be worth, as people type it. Sums are exact: no float is used."""

import re
from typing import NamedTuple

from gamester.core.errors import BadOption, Phrase, quoted
from gamester.core.names import tidy
from gamester.words import Words

_UNIT = r"(?:[^\W\d_]|[$¢£¥\u20a0-\u20c0]){1,12}"
_VALUE = re.compile(
    rf"(?P<before>{_UNIT} ?)?"
    r"(?P<whole>[0-9]{1,3}(?: [0-9]{3}){1,2}|[0-9]{0,9})(?:[.,](?P<fraction>[0-9]{0,8}))?"
    rf"(?P<after> ?{_UNIT}\.?)?"
)
_THOUSANDS_OR_FRACTION = re.compile(r"(?<![0-9])[1-9][0-9]{0,2},[0-9]{3}(?![0-9])")


class ChipValue(NamedTuple):
    """`units` / 10 ** `places`, with any currency that was typed around it."""

    units: int
    places: int
    before: str
    after: str

    def times(self, chips: int, words: Words) -> str:
        whole, fraction = divmod(self.units * chips, 10**self.places)
        group, point = ("\u00a0", ",") if words.language == "ru" else (",", ".")
        number = f"{whole:,}".replace(",", group)
        if self.places:
            number += point + str(fraction).zfill(self.places).ljust(2, "0")
        return self.before + number + self.after


def read_chip_value(typed: str) -> ChipValue | None:
    """From `0,5`, `.25`, `1 000`, `$2` or `50 коп.`. None if nothing was typed."""
    text = tidy(typed)
    if not text:
        return None
    parts = _VALUE.fullmatch(text)
    fraction = (parts["fraction"] or "").rstrip("0") if parts else ""
    units = int("0" + parts["whole"].replace(" ", "") + fraction) if parts else 0
    if not (parts and units):
        problem = Phrase(
            "A chip's value must be a number above zero, such as 2 or 0.5, not “{value}”.",
            value=quoted(text),
        )
        raise BadOption("bad_option", problem)
    if _THOUSANDS_OR_FRACTION.search(text):
        problem = Phrase(
            "“{value}” can be read in two ways. Write thousands with no comma, "
            "or a fraction with a point.",
            value=quoted(text),
        )
        raise BadOption("bad_option", problem)
    return ChipValue(units, len(fraction), parts["before"] or "", parts["after"] or "")
