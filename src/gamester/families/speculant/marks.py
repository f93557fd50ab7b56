"""The Speculator wears a mask, unless the options make it an ordinary king."""

from collections.abc import Mapping
from typing import Any

from gamester.core.cards import Card
from gamester.games.speculant import SPECULATOR
from gamester.scene.marks import CardMarks


class SpeculantMarks(CardMarks):
    @staticmethod
    def marks(options: Mapping[str, Any]) -> dict[Card, str]:
        return {SPECULATOR: "speculator"} if options["speculator"] else {}
