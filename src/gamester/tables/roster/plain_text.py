"""A name or a short line that a person has typed, made safe to show beside other text."""

import re
import unicodedata
from collections.abc import Callable

from gamester.core.errors import Phrase
from gamester.core.names import MOST_PARTS_OF_A_LETTER, tidy, without_stacks
from gamester.core.setup import checked_name
from gamester.tables.errors import bad_request
from gamester.tables.roster.lookalike_names import looks_empty

LONGEST_NAME = 24
# Marks that would turn round the text that follows a name.
_DIRECTION_MARKS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})
# The only format characters kept: joiners, which emoji and Persian need, and the tags of flags.
_NEEDED_FORMAT = re.compile(r"[\u200c\u200d\U000e0061-\U000e007f]")


def plain_name(typed: str) -> str:
    """A player's name with no direction marks or stacks of accents."""
    too_long = Phrase("A name may have at most {most} characters.", most=LONGEST_NAME)
    name = checked_name(_cleaned(typed, LONGEST_NAME, too_long, _is_kept_in_name))
    if looks_empty(name):
        raise bad_request(Phrase("A player's name cannot be empty."))
    return name


def plain_line(typed: str, most: int) -> str:
    """One line with no control characters, direction marks or stacks of accents."""
    too_long = Phrase("Use at most {most} characters.", most=most)
    line = _cleaned(typed, most, too_long, _is_kept_in_line)
    if looks_empty(line):
        raise bad_request(Phrase("Type something first."))
    return line


def _cleaned(typed: str, most: int, too_long: Phrase, is_kept: Callable[[str], bool]) -> str:
    text = tidy(typed)
    # Normalising a long run of accents takes quadratic time, so the size comes first.
    if len(text) <= most * MOST_PARTS_OF_A_LETTER:
        parts = unicodedata.normalize("NFD", "".join(filter(is_kept, text)))
        text = tidy(unicodedata.normalize("NFC", without_stacks(parts)))
    if len(text) > most:
        raise bad_request(too_long)
    return text


def _is_kept_in_name(char: str) -> bool:
    return unicodedata.bidirectional(char) not in _DIRECTION_MARKS


def _is_kept_in_line(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cs", "Cf") or bool(_NEEDED_FORMAT.match(char))
