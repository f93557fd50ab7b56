"""Minoru on a score pad: the bets, and the winning horse."""

from collections.abc import Sequence

from gamester.core.cards import SUITS
from gamester.core.errors import Phrase
from gamester.core.setup import Setup
from gamester.families.minoru.move_names import HORSE_NAMES
from gamester.families.minoru.variants import is_modelled
from gamester.games.minoru import COLOURS, ODDS, Bet, Minoru
from gamester.pad.fields import Field, Items, Outcome, Pick, PickSeveral, impossible
from gamester.pad.form import DealForm, number_field

_HORSES = {
    horse: Phrase("{horse}, {odds} to 1", horse=name, odds=ODDS[horse])
    for horse, name in HORSE_NAMES.items()
}
_COLOURS = {"black": Phrase("Any black"), "red": Phrase("Any red")}


class MinoruForm(DealForm):
    @classmethod
    def fits(cls, setup: Setup) -> bool:
        return is_modelled(setup)

    def fields(self, dealer: int) -> Sequence[Field]:
        stakes = range(1, self.options["max_stake"] + 1)
        bet = (
            self.player("seat", Phrase("Who bets"), required=True, hidden=[dealer]),
            Pick("on", Phrase("On what"), _HORSES | _COLOURS, required=True),
            number_field("stake", Phrase("Stake"), stakes, required=True),
        )
        bets = Items("bets", Phrase("Bets"), bet, most=2 * len(self.seats))
        label = Phrase("The winning horse")
        about = Phrase("In a dead heat, choose each of them.") if self._has_dead_heats else ""
        kind = PickSeveral if self._has_dead_heats else Pick
        return [bets, kind("winners", label, _HORSES, required=True, about=about)]

    @property
    def _has_dead_heats(self) -> bool:
        return bool(self.options["ties"] == "all")

    def pay(self, deal: Minoru, outcome: Outcome) -> None:
        bets = [Bet(**bet) for bet in outcome.get("bets", ())]
        placed = set()
        for seat, on, _ in bets:
            name = self.names[seat]
            if seat == deal.dealer:
                raise impossible(Phrase("{name} holds the bank, and cannot bet.", name=name))
            if (seat, on in COLOURS) in placed:
                problem = Phrase("{name} may back only one horse and one colour.", name=name)
                raise impossible(problem)
            placed.add((seat, on in COLOURS))
        winners = outcome["winners"] if self._has_dead_heats else [outcome["winners"]]
        if len(winners) > len(SUITS):
            raise impossible(Phrase("A dead heat needs equal cards, so at most four horses win."))
        deal.settle(bets, winners)
