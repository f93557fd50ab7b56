"""The 9♦ is drawn as the comet, in Manille too."""

from collections.abc import Mapping
from typing import Any

from gamester.core.cards import Card
from gamester.games._runs import NINE
from gamester.scene.marks import CardMarks


class RunsMarks(CardMarks):
    @staticmethod
    def marks(options: Mapping[str, Any]) -> dict[Card, str]:
        return {NINE: "comet"}
