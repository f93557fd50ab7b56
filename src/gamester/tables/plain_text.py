"""A short line that a person has typed, made safe to show beside other text."""

import re
import unicodedata
from collections.abc import Iterator

from gamester.core.errors import Phrase
from gamester.core.names import tidy
from gamester.tables.errors import bad_request
from gamester.tables.lookalike_names import looks_empty

MOST_MARKS = 3  # on one letter. Real scripts need no more, and a stack covers the line above.
# The only format characters kept: joiners, which emoji and Persian need, and the tags of flags.
_NEEDED_FORMAT = re.compile(r"[\u200c\u200d\U000e0061-\U000e007f]")


def plain_line(typed: str, most: int) -> str:
    """One line with no control characters, direction marks or stacks of accents."""
    line = tidy(unicodedata.normalize("NFC", "".join(_kept_characters(tidy(typed)))))
    if len(line) > most:
        raise bad_request(Phrase("Use at most {most} characters.", most=most))
    if looks_empty(line):
        raise bad_request(Phrase("Type something first."))
    return line


def _kept_characters(text: str) -> Iterator[str]:
    marks = 0
    for char in text:
        category = unicodedata.category(char)
        if category in ("Cc", "Cs", "Cf"):
            if _NEEDED_FORMAT.match(char):
                yield char
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= MOST_MARKS:
            yield char
