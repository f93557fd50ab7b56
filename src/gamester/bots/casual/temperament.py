"""How one casual player differs from the next."""

import random
from typing import NamedTuple, Self


class Temperament(NamedTuple):
    boldness: float  # from -1, who likes chips in hand, to 1, who likes a gamble
    whim: str  # seeds misjudgements, so that one holds for as long as the position does

    @classmethod
    def drawn(cls, seed: str) -> Self:
        return cls(random.Random(seed).uniform(-1, 1), seed)

    def misjudgement(self, occasion: str) -> float:
        """A factor near 1."""
        return random.Random(f"{self.whim}/{occasion}").uniform(0.85, 1.15)
