"""The One-and-Thirty family on a score pad: the Bone's winner, and the totals."""

from collections.abc import Sequence
from typing import Any

from gamester.core.errors import Phrase
from gamester.core.setup import Setup
from gamester.families.counting.variants import is_modelled
from gamester.games._counting import VALUES, Counting
from gamester.games.bone_ace import BoneAce
from gamester.pad.fields import Field, Outcome, PerPlayer, Pick, impossible
from gamester.pad.form import DealForm

_OVER = "over"
_TOTALS_WITH_BUTTONS = 5


class CountingForm(DealForm):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert issubclass(setup.game, Counting)
        self.target, dealt = setup.game.target, setup.game.cards_each
        values = sorted(VALUES[self.options["ace"]][card] for card in setup.cards)
        self.most_dealt = sum(values[-dealt:])
        highest = max(self.most_dealt, self.target - 1 + values[-1])
        self.totals = range(sum(values[:dealt]), highest + 1)

    @classmethod
    def fits(cls, setup: Setup) -> bool:
        return is_modelled(setup)

    def fields(self, dealer: int) -> Sequence[Field]:
        label = Phrase("Totals")
        likely = range(self.target, self.target - _TOTALS_WITH_BUTTONS, -1)
        choices: dict[Any, Any] = {_OVER: Phrase("over"), **{n: str(n) for n in likely}}
        total = Pick("total", label, choices, numbers=self.totals)
        about = Phrase("Hands that cannot win may be left blank.")
        totals = PerPlayer("totals", label, self.names, total, required=True, about=about)
        bone = self.player("bone", Phrase("Who won the Bone"), required=True)
        return [bone, totals] if issubclass(self.setup.game, BoneAce) else [totals]

    def pay(self, deal: Counting, outcome: Outcome) -> None:
        over = self.target + 1
        entered = [over if total == _OVER else total or 0 for total in outcome["totals"]]
        deal.totals = [total or over for total in entered]
        winner, reason = deal.best_hand()
        if reason == "all_over" and not all(entered[seat] for seat in deal.others(winner)):
            raise impossible(Phrase("Enter the best total, or mark everyone as over."))
        for seat in self._never_drew(deal.from_eldest(), entered, winner):
            if entered[seat] > self.most_dealt:
                problem = Phrase(
                    "The deal ends before {name} can draw, and no hand is dealt more than {most}.",
                    name=self.names[seat],
                    most=self.most_dealt,
                )
                raise impossible(problem)
        deal.pay_stakes()
        if isinstance(deal, BoneAce):
            deal.pay_bone(outcome["bone"])
        deal.win(winner, reason)

    def _never_drew(
        self, order: Sequence[int], totals: Sequence[int], winner: int
    ) -> Sequence[int]:
        if self.options["open_busts"] and all(totals[s] > self.target for s in order[:-1]):
            return order[-1:]
        if self.options["instant_win"] and totals[winner] == self.target:
            return order[order.index(winner) + 1 :]
        return ()
