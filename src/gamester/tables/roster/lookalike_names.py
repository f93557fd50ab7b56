"""Names that look the same, or look empty, to the people at a table."""

import re
import unicodedata
from functools import lru_cache

from gamester.core.names import fold, tidy

# Unicode's default-ignorable characters, other than the fillers and those of category Cf.
_IGNORABLE = re.compile(
    r"[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# Drawn as a space in some fonts, and as nothing in others.
_FILLER = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
# Invisible tags are all that tell the flags of England, Scotland and Wales apart.
_FLAG_TAGS = re.compile(r"(?<=\U0001f3f4)[\U000e0061-\U000e007a]{5}(?=\U000e007f)")

_CYRILLIC = "АВЕЅІӀЈКМНОРԚСТԜХУҮасԁеһіјӏорԛѕԝху", "ABESIIJKMHOPQCTWXYYacdehijlopqswxy"
_GREEK = "ΑΒΕΖΗΙͿΚΜΝΟΡΤΥΧϳονρυΓΠΦκ", "ABEZHIJKMNOPTYXjovpuГПФк"
_OTHER = "ɑɡǀօոս’‘ʼ‐‑‒–−", "aglonu'''-----"
_LOOKALIKES = str.maketrans(*map("".join, zip(_CYRILLIC, _GREEK, _OTHER, strict=True)))


def looks_empty(name: str) -> bool:
    return all(unicodedata.category(char)[0] in "MZ" for char in _visible(name, ""))


def look_alike(one: str, other: str) -> bool:
    """Also true of names that differ only in letter case."""
    return not _skeletons(one).isdisjoint(_skeletons(other))


@lru_cache(1024)  # each newcomer is compared with everyone
def _skeletons(name: str) -> set[tuple[str, str]]:
    skeletons = set()
    for visible in _visible(name, ""), _visible(name, " "):
        latin = visible.translate(_LOOKALIKES)
        skeletons |= {
            ("letters", fold(visible)),
            ("shapes", fold(latin)),
            ("strokes", latin.replace("I", "l")),  # not folded, since Ian is not Lan
        }
    return skeletons


def _visible(name: str, filler: str) -> str:
    name = _FLAG_TAGS.sub(lambda tags: "".join(chr(ord(tag) & 0x7F) for tag in tags[0]), name)
    name = _IGNORABLE.sub("", _FILLER.sub(filler, name))
    shown = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return tidy(unicodedata.normalize("NFKD", shown))
