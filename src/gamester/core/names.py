"""Matching names as people type them, whatever their letter case and spacing."""

import re
import unicodedata

LONGEST_NAME = 100
_WORD_JOINERS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")


def tidy(text: str) -> str:
    return " ".join(text.split())


def fold(text: str) -> str:
    """The form in which two players' names are compared."""
    # Cut short because normalising a long run of accents takes quadratic time.
    return unicodedata.normalize("NFC", tidy(text)[: 4 * LONGEST_NAME].casefold())


def slug(text: str) -> str:
    """The form in which a game, reading or horse is spelled: `Bone Ace` is `bone-ace`."""
    return _WORD_JOINERS.sub("-", text.strip().casefold())
