"""Speculant: the best card, who holds it, and the auction."""

from typing import Any

from gamester.core.errors import Phrase
from gamester.core.events import Event
from gamester.core.notation import SUIT_SIGNS
from gamester.core.setup import Setup
from gamester.families.speculant.chances import is_speculator
from gamester.families.speculant.lots import lot
from gamester.families.speculant.move_names import TURN_SOLD_CARD
from gamester.families.speculant.variants import is_modelled
from gamester.games.speculant import CARDS_EACH, SPECULATOR, Auction, Market, beats
from gamester.scene.builder import SceneBuilder
from gamester.scene.faces import SUITS, face
from gamester.scene.model import Caution, Row
from gamester.scene.payments import Payment
from gamester.words import Words

_MIN_PLAYERS_FOR_CAUTION = 7


class SpeculantScene(SceneBuilder):
    reasons = {"peek": Phrase("the forfeit for peeking")}

    @classmethod
    def caution(cls, setup: Setup, words: Words) -> Caution | None:
        players = len(setup.players)
        if players < _MIN_PLAYERS_FOR_CAUTION or not setup.options["speculator"]:
            return None
        text = words.say(
            "With {players} players the Speculator, K♠, voids {percent}% of all deals.",
            players=players,
            percent=round(100 * CARDS_EACH * players / len(setup.cards)),
        )
        return Caution(text, words.say("Play without the Speculator"), {"speculator": False})

    @property
    def _market(self) -> Market:
        market: Market = self.view.facts
        return market

    @property
    def _next_card_is_sold(self) -> bool:
        return self._market.owner != self._market.turner

    @property
    def _speculator_owner(self) -> int | None:
        """None unless the Speculator has voided this deal."""
        voids = (e for e in self.view.events if e.kind == "void" and e.reason == "speculator")
        return next((event.seat for event in voids), None)

    def note(self, seat: int) -> str:
        market, words = self._market, self.words
        auction = market.auction if self.view.to_act else None
        if auction and seat == auction.seller:
            return words.say("selling")
        if auction and seat == auction.bidder:
            return words.say("bids {amount}", amount=auction.bid)
        if auction and seat not in self.view.to_act:
            return words.say("passed")
        return words.say("holds {card}", card=market.best) if seat == market.holder else ""

    def rows(self) -> list[Row]:
        market, words = self._market, self.words
        turned = self.view.laid.copy()
        shown = [turned.pop(0)] if self.options["trump"] == "turned" else []
        rows = [Row("trumps", words.say("Trumps"), self.faces(shown), self._trumps())]
        if market.best:
            turned.remove(market.best)
            holder = words.say("held by {name}", name=self.name(market.holder))
            rows.append(Row("best", words.say("Best card"), self.faces([market.best]), holder))
        if turned:
            rows.append(Row("laid", words.say("Also turned"), self.faces(turned)))
        return rows

    def particulars(self) -> dict[str, Any]:
        market = self._market
        auction = market.auction if self.view.to_act else None
        speculator_turned = self._speculator_owner is not None
        return {
            "trumps": market.trumps,
            "holder": market.holder,
            "to_come": market.to_come,
            "speculator": self.face_of[SPECULATOR] if speculator_turned else None,
            "auction": auction and self._auction(auction),
            "may_yet_offer": market.stage == "hold" or market.to_come > 1,
            "threats": self._threats(),
            "chance": self._chance(),
        }

    def _threats(self) -> dict[str, Any] | None:
        """The unseen cards that would beat the best one, or spoil the deal."""
        market, setup = self._market, self.view.setup
        if not (market.best and self.view.to_act):
            return None
        unseen = [card for card in setup.cards if card not in self.view.laid]
        spoilers = [card for card in unseen if is_speculator(card, setup)]
        better = [c for c in unseen if c not in spoilers and beats(c, market.best, market.trumps)]
        trumps = sorted((c for c in better if c.suit == market.trumps), key=lambda c: c.high_rank)
        return {
            "unseen": len(unseen),
            "trumps": self.faces(trumps),
            "others": len(better) - len(trumps),
            "speculator": self.face_of[SPECULATOR] if spoilers else None,
        }

    def _chance(self) -> dict[str, float] | None:
        """Of the card that is for sale, or else of the best card."""
        market = self._market
        blind = bool(market.auction and market.auction.blind)
        if not ((market.best or blind) and self.view.to_act and is_modelled(self.view.setup)):
            return None
        _, wins, worth = lot(self.view, blind=blind)
        return {"wins": wins, "worth": round(worth)}

    def _auction(self, auction: Auction) -> dict[str, Any]:
        unseen = face(None, self.words) if auction.blind else None
        return {"bid": auction.bid, "bidder": auction.bidder, "unseen": unseen}

    def _trumps(self) -> str:
        suit = self._market.trumps
        return f"{self.words.phrase(SUITS[suit])} {SUIT_SIGNS[suit]}"

    def prompt(self) -> str:
        market, words = self._market, self.words
        auction = market.auction
        if market.stage == "turn":
            if self._next_card_is_sold:
                buyer = self.name(market.owner)
                return words.say("Turn the card that you sold. {name} owns it now.", name=buyer)
            if any(move.verb == "offer" for move in self.view.legal_moves):
                return words.say("Turn your next card, or offer it for sale unseen.")
            return words.say("Turn your next card.")
        to_come = words.plural(
            "{n} card is still to come.", "{n} cards are still to come.", market.to_come
        )
        if auction is None:
            sentences = [
                words.say("Your {card} is the best card so far.", card=market.best),
                to_come,
            ]
            if self.options["limit"]:
                sentences.append(
                    words.say(
                        "If you offer it, a bid of {limit} takes it.", limit=self.options["limit"]
                    )
                )
            return " ".join(sentences)
        on_sale = words.say("an unseen card") if auction.blind else market.best
        if market.stage == "answer":
            bidder = self.name(auction.bidder)
            said = words.say(
                "{name} bids {amount}. For sale: {lot}.",
                name=bidder,
                amount=auction.bid,
                lot=on_sale,
            )
            return f"{said} {to_come}"
        sentences = [words.say("For sale: {lot}.", lot=on_sale), to_come]
        if auction.bid:
            sentences.append(words.say("The bid to beat is {amount}.", amount=auction.bid))
        if self.options["limit"]:
            limit = self.options["limit"]
            sentences.append(words.say("A bid of {limit} buys it at once.", limit=limit))
        return " ".join(sentences)

    def label(self, verb: str, target: str | None) -> str:
        if verb == "turn" and self._next_card_is_sold:
            return self.words.phrase(TURN_SOLD_CARD)
        return super().label(verb, target)

    def payment_reason(self, payment: Event) -> str:
        if payment.reason == "speculator":
            return self.words.say(
                "added for the Speculator; {name} owns it and is exempt",
                name=self.name(self._speculator_owner),
            )
        if payment.reason != "sale":
            return super().payment_reason(payment)
        card = payment.detail("card")
        return (
            self.words.say("for {card}", card=card)
            if card
            else self.words.say("for an unseen card")
        )

    def tell_payment(self, payment: Payment) -> str:
        event = payment.event
        if event.reason != "sale":
            return super().tell_payment(payment)
        return self.words.say(
            "Sold! {buyer} pays {seller} {amount} {why}.",
            buyer=self.name(event.seat),
            seller=self.name(event.to),
            amount=event.amount,
            why=self.payment_reason(event),
        )

    def tell_dealing(self, events: list[Event]) -> list[str]:
        return [self.words.say("Everyone gets three cards face down, and may not look at them.")]

    def tell_trump(self, event: Event) -> str:
        return self.words.say(
            "{card} is turned up, so trumps are {suit}.", card=event.cards[0], suit=self._trumps()
        )

    def tell_move(self, event: Event) -> str:
        name, words = self.name(event.seat), self.words
        match event.move and event.move.verb:
            case "keep":
                return words.say("{name} keeps the best card.", name=name)
            case "bid" if event.move:
                return words.say("{name} bids {amount}.", name=name, amount=event.move.amount)
            case "pass":
                return words.say("{name} passes.", name=name)
            case "accept":
                return words.say("{name} accepts.", name=name)
            case "refuse":
                return words.say("{name} refuses to sell.", name=name)
        return ""  # the next event tells it

    def tell_turned(self, event: Event) -> str:
        name, card = self.name(event.seat), event.cards[0]
        if event.to == event.seat:
            return self.words.say("{name} turns {card}.", name=name, card=card)
        return self.words.say(
            "{name} turns {card}, which {buyer} bought unseen.",
            name=name,
            card=card,
            buyer=self.name(event.to),
        )

    def tell_best(self, event: Event) -> str:
        return self.words.say("{card} is now the best card.", card=event.cards[0])

    def tell_offered(self, event: Event) -> str:
        name = self.name(event.seat)
        if event.cards:
            return self.words.say("{name} offers {card} for sale.", name=name, card=event.cards[0])
        return self.words.say("{name} offers their next card for sale, unseen.", name=name)

    def tell_unsold(self, event: Event) -> str:
        return self.words.say("Nobody bids.")

    def tell_void(self, event: Event) -> str:
        if event.reason == "peek":
            return self.words.say("{name} peeks, so the deal is void.", name=self.name(event.seat))
        return self.words.say("The Speculator! The deal is void; the pot stays and sales stand.")

    def tell_won(self, event: Event) -> str:
        return self.words.say(
            "All the cards are turned, and {name} wins with {card}.",
            name=self.name(event.seat),
            card=event.cards[0],
        )
