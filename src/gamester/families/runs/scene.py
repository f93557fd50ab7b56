"""Manille and Comet: the run, the card that it needs, and the cards already gone."""

from collections.abc import Hashable
from typing import Any

from gamester.core.cards import PACK, Card, CardSet, bits
from gamester.core.errors import Phrase
from gamester.core.events import Event
from gamester.core.moves import Move
from gamester.families.runs.reach import reach, stops
from gamester.games._runs import NINE, PASS, PLAY, Run
from gamester.scene.builder import SceneBuilder
from gamester.scene.model import Row

_FACTORS = {
    "held_manille": Phrase("for being left with the manille"),
    "on_manille": Phrase("for going out on the manille"),
    "as_a_nine": Phrase("for going out on the manille as a nine"),
    "opera": Phrase("for the opera"),
}


class RunsScene(SceneBuilder):
    reasons = {
        "comet": Phrase("for the comet"),
        "led_ace": Phrase("for leading an ace"),
    }

    @property
    def _run(self) -> Run:
        run: Run = self.view.facts
        return run

    def progress(self) -> str:
        if "target" not in self.options or self.options["deals"] < self.options["target"]:
            return super().progress()
        return self.words.plural(
            "Deal {number}, playing to {n} point",
            "Deal {number}, playing to {n} points",
            self.options["target"],
            number=self.view.deal_number,
        )

    def note(self, seat: int) -> str:
        return "" if self.view.hands[seat] else self.words.say("no cards left")

    def rows(self) -> list[Row]:
        view, words = self.view, self.words
        rows = [Row("run", words.say("The run"), self.faces(self._run.cards))] if view.laid else []
        if self._run.needed and view.to_act:
            live = self._still_in_play(self._run.needed, view.laid)
            note = "" if live else words.say("already out of play")
            rows.append(
                Row("needed", words.say("Needed"), self.faces(live or self._run.needed), note)
            )
        if view.laid:
            rows.append(Row("gone", words.say("Gone"), self.faces(sorted(view.laid))))
        if removed := [card for card in PACK if card not in view.setup.cards]:
            rows.append(Row("removed", words.say("Not in the pack"), self.faces(removed)))
        return rows

    def particulars(self) -> dict[str, Any]:
        view = self.view
        leads = view.hand if view.legal_moves and not self._run.needed else ()
        return {
            "has_pot": "ante" in self.options,
            "points_to_win": self.options.get("target"),
            "stops": [*map(str, stops(view))],
            "leads": {str(lead): self._lead(lead) for lead in leads},
            "stands_for": self._stands_for(),
        }

    def _lead(self, lead: Card) -> dict[str, list[str]]:
        cards, wanted, forces_comet = reach(self.view, lead)
        if forces_comet:
            return {"cards": [*map(str, [*cards, NINE])], "wanted": []}
        return {"cards": [*map(str, cards)], "wanted": [*map(str, wanted)]}

    def _stands_for(self) -> str | None:
        """What the 9♦ in this run replaces: a card, or only a rank where any suit would do."""
        if NINE not in self._run.cards:
            return None
        for event in self.view.events:
            if event.kind == "stands_for":
                first, *others = map(self.words.card, event.detail("needed"))
                return first[:-1] if others else first
        return None

    def _still_in_play(self, needed: CardSet, gone: list[Card]) -> CardSet:
        return CardSet(needed & bits(self.view.setup.cards) & ~bits(gone))

    def _any_of(self, cards: CardSet) -> str:
        return self.words.any_of(map(self.words.card, cards))

    def prompt(self) -> str:
        words, legal, needed = self.words, self.view.legal_moves, self._run.needed
        if not needed:
            return words.say("Start a run with any card.")
        sentences = [
            words.say(
                "The run needs {cards}.",
                cards=self._any_of(self._still_in_play(needed, self.view.laid) or needed),
            )
        ]
        if legal == [PASS]:
            sentences.append(words.say("You cannot follow."))
        elif PLAY[NINE] in legal and NINE not in needed:
            if self.view.game == "manille":
                sentences.append(words.say("The manille may stand for it."))
            elif len(legal) == 1:
                sentences.append(words.say("You must play the comet."))
            else:
                sentences.append(words.say("You may play the comet."))
        return " ".join(sentences)

    def move_cost(self, move: Move, amount: str) -> str:
        if self.view.facts.needed:
            return super().move_cost(move, amount)
        return self.words.say("One lead cost you {amount}.", amount=amount)

    def payment_reason(self, payment: Event) -> str:
        words = self.words
        if payment.reason == "king":
            return words.say("for {card}", card=payment.detail("card"))
        parts = []
        if payment.reason == "went_out":
            base = (payment.amount or 0) - payment.detail("kings")
            parts.append(words.say("{amount} for going out", amount=base))
        if cards := payment.detail("cards"):
            parts.append(words.plural("{n} card", "{n} cards", cards))
        if kings := payment.detail("kings"):
            parts.append(words.plural("{n} for an unplayed king", "{n} for unplayed kings", kings))
        if payment.detail("comet"):
            amount = (payment.amount or 0) - (cards or 0) - (kings or 0)
            parts.append(words.say("{amount} for the unplayed comet", amount=amount))
        factors = [
            f" × {factor} {words.phrase(_FACTORS[name])}"
            for name, factor in payment.detail("factors", ())
        ]
        return " + ".join(parts) + "".join(factors) or super().payment_reason(payment)

    def group_key(self, event: Event) -> Hashable:
        if event.move:
            return event.move.verb, event.seat if event.move.card else None
        return super().group_key(event)

    def sentences(self, events: list[Event], start: int) -> list[str]:
        first, words = events[0], self.words
        if not first.move:
            return super().sentences(events, start)
        name = self.name(first.seat)
        if first.move.card:
            cards = words.cards(event.move.card for event in events if event.move)
            if self.view.events[start - 1].kind == "lead":
                return [words.say("{name} starts a run: {cards}.", name=name, cards=cards)]
            return [words.say("{name} goes on: {cards}.", name=name, cards=cards)]
        if len(events) == len(self.names):
            return [words.say("Everyone passes.")]
        if len(events) == 1:
            return [words.say("{name} passes.", name=name)]
        return [words.say("{names} pass.", names=words.all_of(self.name(e.seat) for e in events))]

    def tell_dealing(self, events: list[Event]) -> list[str]:
        return [self.tell_cards_each(len(events[0].cards))]

    def tell_lead(self, event: Event) -> str:
        name = self.name(event.seat)
        match event.reason:
            case "eldest":
                return self.words.say("{name} leads first.", name=name)
            case "king":
                return self.words.say("A king ends the run, and {name} leads again.", name=name)
            case "nine":
                return self.words.say("The 9♦ ends the run, and {name} leads.", name=name)
        return self.words.say("The run has stopped, and {name} leads.", name=name)

    def tell_stands_for(self, event: Event) -> str:
        return self.words.say(
            "The manille stands for {cards}.", cards=self._any_of(event.detail("needed"))
        )

    def tell_blocked(self, event: Event) -> str:
        name = self.name(event.seat)
        return self.words.say("The run is blocked, so {name} must play the comet.", name=name)

    def tell_after_comet(self, event: Event) -> str:
        gone = self.view.laid[: self.view.laid.index(NINE)]
        cards = self._any_of(
            self._still_in_play(event.detail("needed"), gone) or event.detail("needed")
        )
        return self.words.say("The comet may be followed by {cards}.", cards=cards)

    def tell_went_out(self, event: Event) -> str:
        name = self.name(event.seat)
        if any("opera" in dict(each.detail("factors", ())) for each in self.view.events):
            return self.words.say("An opera! {name} goes out in one unbroken turn.", name=name)
        return self.words.say("{name} plays a last card, and wins the deal!", name=name)
