"""How one casual player differs from the next."""

import random
from typing import NamedTuple, Self


class Temperament(NamedTuple):
    boldness: float  # from -1 (avoids risk) to 1 (seeks it)
    seed: str

    @classmethod
    def from_seed(cls, seed: str) -> Self:
        return cls(random.Random(seed).uniform(-1, 1), seed)

    def error_factor(self, position: str) -> float:
        """A random factor near 1, which is always the same for the same position."""
        return random.Random(f"{self.seed}/{position}").uniform(0.85, 1.15)
