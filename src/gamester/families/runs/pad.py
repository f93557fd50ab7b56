"""Manille and Comet on a score pad: who went out and how, the cards left, kings and the 9♦."""

from collections.abc import Sequence
from typing import Any

from gamester.core.cards import SUITS
from gamester.core.errors import Phrase
from gamester.core.setup import Setup
from gamester.families.runs.variants import is_modelled
from gamester.games._runs import Runs
from gamester.games.comet import EARNINGS, Comet
from gamester.games.manille import Manille
from gamester.pad.fields import Field, Flag, Outcome, Pick, impossible, not_filled_in
from gamester.pad.form import DealForm

_CARDS_LEFT = Phrase("Cards left")
_COMET_PLAYED = Phrase("Who played the comet, 9♦")
_NOBODY = "nobody"
_OF_A_RANK = range(1, len(SUITS) + 1)
_ENDINGS = {"on_manille": Phrase("the manille"), "as_a_nine": Phrase("the manille, as a nine")}


class RunsForm(DealForm):
    reasons = {"king": Phrase("for a king")}
    points_option = "target"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert issubclass(setup.game, Runs)
        self.cards_each = len(setup.game.share_out(setup.cards, setup)[0])
        self.undealt = len(setup.cards) - self.cards_each * len(self.seats)

    @classmethod
    def fits(cls, setup: Setup) -> bool:
        return is_modelled(setup)

    def fields(self, dealer: int) -> Sequence[Field]:
        manille = issubclass(self.setup.game, Manille)
        winner = self.player("winner", Phrase("Who went out"), required=True)
        return [winner, *(self._manille_fields() if manille else self._comet_fields())]

    def pay(self, deal: Manille | Comet, outcome: Outcome) -> None:
        winner = outcome["winner"]
        held = (self.counts(outcome, key)[winner] for key in ("cards_left", "kings_left"))
        if any(held) or outcome.get("nine_left") == winner:
            name = self.names[winner]
            raise impossible(Phrase("{name} goes out, and so has no card left.", name=name))
        if isinstance(deal, Manille):
            self._pay_manille(deal, winner, outcome)
        else:
            self._pay_comet(deal, winner, outcome)

    def _cards_left_field(self) -> Field:
        cards = range(1, self.cards_each + 1)
        return self.per_player("cards_left", _CARDS_LEFT, cards, without="winner")

    def _cards_left(self, outcome: Outcome) -> list[int]:
        left = self.counts(outcome, "cards_left")
        for seat, name in enumerate(self.names):
            if not left[seat] and seat != outcome["winner"]:
                raise not_filled_in(Phrase("{label}: {part}", label=_CARDS_LEFT, part=name))
        return left

    # Manille

    def _manille_fields(self) -> list[Field]:
        return [
            self._cards_left_field(),
            self.player("nine_left", Phrase("Who was left with the manille, 9♦, if anyone")),
            Pick("ending", Phrase("The last card, if it was 9♦"), _ENDINGS),
            Flag("opera", Phrase("An opera: the whole hand in one unbroken turn")),
        ]

    def _pay_manille(self, deal: Manille, winner: int, outcome: Outcome) -> None:
        left, opera = self._cards_left(outcome), "opera" in outcome
        if "ending" in outcome and "nine_left" in outcome:
            raise impossible(Phrase("The 9♦ cannot be both played and left in a hand."))
        played = [seat for seat in deal.others(winner) if left[seat] < self.cards_each]
        if winner != deal.eldest and deal.eldest not in played:
            name = self.names[deal.eldest]
            raise impossible(Phrase("{name} leads first, so cannot have every card.", name=name))
        if not played and not opera:
            raise impossible(Phrase("Nobody else has played a card, so it is an opera."))
        if played and opera and winner == deal.eldest:
            problem = Phrase(
                "{name} leads first, so in an opera nobody else plays a card.",
                name=self.names[winner],
            )
            raise impossible(problem)
        for loser in deal.others(winner):
            caught = loser == outcome.get("nine_left")
            deal.pay_for_cards(loser, winner, left[loser], caught, outcome.get("ending"), opera)

    # Comet

    def _comet_fields(self) -> list[Field]:
        way, nines = self.options["settle"], ("nine_played", "nine_left")
        players: dict[Any, Any] = {**dict(enumerate(self.setup.players)), _NOBODY: Phrase("nobody")}
        hidden = [] if way == "kings" or self.undealt else [_NOBODY]
        aces = self.per_player("aces_led", Phrase("Aces led"), _OF_A_RANK)
        kings = self.per_player("kings_left", Phrase("Kings left"), _OF_A_RANK, without="winner")
        caught = self.player("nine_left", Phrase("Or who was left with it"), clears=nines)
        return [
            Pick("nine_played", _COMET_PLAYED, players, hidden=hidden, clears=nines),
            *[caught] * (way != "kings"),
            self.per_player("kings_played", Phrase("Kings played"), _OF_A_RANK),
            *[aces] * self.options["led_ace"],
            self._cards_left_field() if way == "cards" else kings,
        ]

    def _pay_comet(self, deal: Comet, winner: int, outcome: Outcome) -> None:
        kings, aces, kings_left = (
            self.counts(outcome, key) for key in ("kings_played", "aces_led", "kings_left")
        )
        by_cards = self.options["settle"] == "cards"
        left = self._cards_left(outcome) if by_cards else [0] * len(self.seats)
        self._check_comet_pack(outcome, sum(kings) + sum(kings_left), sum(aces))
        deal.pay_antes()
        for seat in deal.from_eldest():
            played_comet = outcome.get("nine_played") == seat
            known_left = kings_left[seat] + (outcome.get("nine_left") == seat)
            in_hand = max(left[seat], known_left, seat != winner)
            if kings[seat] + aces[seat] + played_comet + in_hand > self.cards_each:
                problem = Phrase(
                    "That is more cards than {name} is dealt: {most}.",
                    name=self.names[seat],
                    most=self.cards_each,
                )
                raise impossible(problem)
            earned = ["king"] * kings[seat] + ["led_ace"] * aces[seat] + ["comet"] * played_comet
            for reason in earned:
                deal.others_pay(seat, EARNINGS[reason], reason)
        deal.take_pot(winner)
        for loser in deal.others(winner):
            caught = loser == outcome.get("nine_left")
            deal.pay_for_hand(loser, winner, left[loser], kings_left[loser], caught)

    def _check_comet_pack(self, outcome: Outcome, kings: int, aces: int) -> None:
        way, played = self.options["settle"], outcome.get("nine_played", _NOBODY) != _NOBODY
        if not outcome.keys() & {"nine_played", "nine_left"}:
            raise not_filled_in(_COMET_PLAYED)
        if played and "nine_left" in outcome:
            raise impossible(Phrase("The 9♦ cannot be both played and left in a hand."))
        if max(kings, aces) > len(SUITS):
            raise impossible(Phrase("The pack has only four kings and four aces."))
        # Only the cards that the form asks about in every hand can be found to be missing.
        no_kings = len(SUITS) - kings if way != "cards" else 0
        no_comet = way != "kings" and not played and "nine_left" not in outcome
        if no_kings > self.undealt:
            problem = Phrase(
                "Kings played and kings left come to {kings}, but at least {least} are dealt.",
                kings=kings,
                least=len(SUITS) - self.undealt,
            )
            raise impossible(problem)
        if no_kings + no_comet > self.undealt:
            raise impossible(Phrase("Someone must have played the comet or been left with it."))
