"""What a pad asks about one deal, and how the answers are paid.

A family's subclass asks only what the bill needs, and pays through the game's own methods. This
one knows no rule, so it asks for the payments themselves.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

from gamester.core.deal import Opening
from gamester.core.errors import Phrase
from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.pad.fields import Field, Items, Outcome, PerPlayer, Pick, impossible
from gamester.words.bidi import isolated

MOST_NUMBER_BUTTONS = 26
_POT = "pot"
_MOST_PAYMENTS = 100
_AMOUNTS = range(1, 1_000_001)


class DealForm:
    # The bill's words for a payment with no details, where a table would name the card.
    reasons: ClassVar[Mapping[str | None, Phrase]] = {"entered": Phrase("as entered")}
    points_option: ClassVar[str | None] = None  # the house rule for the points that win a match

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.options = setup.options
        self.seats = range(len(setup.players))
        self.names = [isolated(name) for name in setup.players]  # for sentences
        self.fields_for = cache(self.fields)

    @classmethod
    def fits(cls, setup: Setup) -> bool:
        """False for a game of the family that has changed a rule which this form assumes."""
        return True

    def fields(self, dealer: int) -> Sequence[Field]:
        parties: dict[Any, Any] = {**dict(enumerate(self.setup.players)), _POT: Phrase("the pot")}
        payment = (
            Pick("payer", Phrase("Who pays"), parties, required=True),
            Pick("payee", Phrase("Who is paid"), parties, required=True),
            number_field("amount", Phrase("Chips"), _AMOUNTS, required=True),
        )
        points = self.per_player("points", Phrase("Points"), _AMOUNTS)
        return [
            Items("payments", Phrase("Payments"), payment, _MOST_PAYMENTS),
            *[points] * self.setup.game.scores_points,
            self.player("next_dealer", Phrase("Who deals next, if not the next player")),
        ]

    def new_deal(self, opening: Opening) -> Game:
        """A deal with no cards, which is paid but never started."""
        game = self.setup.game if type(self) is not DealForm else _DealWithoutRules
        return game(self.setup, opening, (), None)

    def pay(self, deal: Any, outcome: Outcome) -> None:
        """Make the deal's payments and end it, or raise `impossible`."""
        for payment in outcome.get("payments", ()):
            payer, payee = (
                None if payment[key] == _POT else payment[key] for key in ("payer", "payee")
            )
            if payer == payee:
                raise impossible(Phrase("Nobody can pay themselves."))
            if payer is None and payment["amount"] > deal.pot:
                raise impossible(Phrase("The pot holds only {pot} by then.", pot=deal.pot))
            deal.pay(payer, payee, payment["amount"], "entered")
        for seat, points in enumerate(self.counts(outcome, "points")):
            deal.points[seat] += points
        deal.chosen_dealer = outcome.get("next_dealer")

    def player(self, key: str, label: Phrase, **more: Any) -> Pick:
        return Pick(key, label, dict(enumerate(self.setup.players)), **more)

    def per_player(self, key: str, label: Phrase, numbers: range, **more: Any) -> PerPlayer:
        return PerPlayer(key, label, self.names, number_field(key, label, numbers), **more)

    def counts(self, outcome: Outcome, key: str) -> list[int]:
        """A `per_player` field's numbers, with 0 for a blank."""
        return [count or 0 for count in outcome.get(key, [0] * len(self.seats))]


class _DealWithoutRules(Game):
    """Stands in for an unknown game, whose methods may need state that only `start` sets."""

    chosen_dealer: int | None = None

    def start(self) -> None:
        """There are no cards to deal."""

    def legal(self, seat: int) -> Sequence[Move]:
        return ()

    def apply(self, seat: int, move: Move) -> None:
        """There are no moves."""

    def next_dealer(self) -> int:
        return self.eldest if self.chosen_dealer is None else self.chosen_dealer


def number_field(key: str, label: Phrase, numbers: range, **more: Any) -> Pick:
    """A button for each number, or for the first ten of many."""
    buttons = numbers if len(numbers) <= MOST_NUMBER_BUTTONS else numbers[:10]
    return Pick(key, label, {n: str(n) for n in buttons}, numbers=numbers, **more)


def form_for(setup: Setup) -> DealForm:
    form = family_part(setup.game, "pad", DealForm)
    return form(setup) if form.fits(setup) else DealForm(setup)
