"""The strongest opponent: a specialist for each of the seven games, and a search for any other."""

import importlib
from types import ModuleType

from gamester.bots.assessment import Assessment
from gamester.bots.base import Bot
from gamester.core.moves import Move
from gamester.core.view import View

# Modules with `assess(view, rng)`, each loaded when its game is first played. One that has a
# quicker way to its best move also has `choose(view, rng)`.


class Expert(Bot):
    def assess(self, view: View) -> list[Assessment]:
        """Every legal move, best first, with its value in chips and a reason."""
        if not view.legal_moves:
            return []
        # The sort is stable, so a specialist's own order settles ties.
        return sorted(_specialist(view).assess(view, self.rng), key=lambda each: -each.value)

    def decide(self, view: View) -> Move:
        choose = getattr(_specialist(view), "choose", None)
        best: Move = choose(view, self.rng) if choose else self.assess(view)[0].move
        return best


def _specialist(view: View) -> ModuleType:
    family = view.setup.game.family
    return importlib.import_module(
        f"gamester.families.{family}.expert" if family else f"{__name__}.search"
    )
