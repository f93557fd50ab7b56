"""Names that run right to left, inside sentences that do not."""

import re
import unicodedata

_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
_ISOLATE_MARKS = re.compile(r"[\u2066-\u2069]")


def isolated(name: str) -> str:
    """Unmarked, such a name would pull the numbers and names after it round to its left."""
    if name.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return f"\N{FIRST STRONG ISOLATE}{_ISOLATE_MARKS.sub('', name)}\N{POP DIRECTIONAL ISOLATE}"
