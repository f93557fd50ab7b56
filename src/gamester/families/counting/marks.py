"""The Bone Ace, whichever ace the options name, lies on crossed bones."""

from collections.abc import Mapping
from typing import Any

from gamester.core.cards import Card, card
from gamester.scene.marks import CardMarks


class CountingMarks(CardMarks):
    @staticmethod
    def marks(options: Mapping[str, Any]) -> dict[Card, str]:
        return {card(options["bone_ace"]): "bone-ace"} if "bone_ace" in options else {}
