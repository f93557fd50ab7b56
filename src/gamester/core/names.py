"""Matching names as people type them, whatever their letter case and spacing."""

import re
import unicodedata
from itertools import groupby

LONGEST_NAME = 100
MOST_PARTS_OF_A_LETTER = 4  # the characters that normalising may join into one
_MOST_MARKS = 4  # above and below one letter. Burmese and pointed Hebrew need so many.
_WORD_JOINERS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")


def tidy(text: str) -> str:
    return " ".join(text.split())


def fold(text: str) -> str:
    """The form in which two players' names are compared."""
    # Cut short because normalising a long run of accents takes quadratic time.
    start = tidy(text)[: MOST_PARTS_OF_A_LETTER * LONGEST_NAME]
    return unicodedata.normalize("NFC", start.casefold())


def without_stacks(text: str) -> str:
    """More marks than any script puts on a letter would cover other lines. Only the first stays."""
    kept = []
    for _, run in groupby(text, lambda char: unicodedata.category(char) in ("Mn", "Me", "Cf")):
        chars = list(run)
        marks = [char for char in chars if unicodedata.category(char) in ("Mn", "Me")]
        kept += marks[:1] if len(marks) > _MOST_MARKS else chars
    return "".join(kept)


def slug(text: str) -> str:
    """The form in which a game, reading or target is spelled: `High Card` is `high-card`."""
    return _WORD_JOINERS.sub("-", text.strip().casefold())
