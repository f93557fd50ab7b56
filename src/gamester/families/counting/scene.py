"""The One-and-Thirty family: totals, the Bone, Hannikin's question and the showdown."""

from typing import Any

from gamester.core.errors import Phrase
from gamester.core.events import Event
from gamester.games._counting import total
from gamester.scene.builder import SceneBuilder
from gamester.scene.faces import face


class CountingScene(SceneBuilder):
    reasons = {
        "bone": Phrase("the Bone"),
        "second_stake": Phrase("a new stake, after the Bone"),
        "hitter": Phrase("a second stake, for the Hitter"),
    }

    @property
    def _target(self) -> int:
        return int(self.view.facts.target)

    def _known_total(self, seat: int) -> int | None:
        hand = self.view.hands[seat]
        return total(filter(None, hand), self.options["ace"]) if all(hand) else None

    def note(self, seat: int) -> str:
        if (known := self._known_total(seat)) is not None:
            return self._total_text(known)
        notes = [
            self._answer(event)
            for event in self.view.events
            if event.kind == "answered" and event.seat == seat
        ]
        if seat in self.view.facts.finished:
            notes.append(self.words.say("has stuck"))
        return ", ".join(notes)

    def _total_text(self, count: int) -> str:
        if count > self._target:
            return self.words.say("{total}, over", total=count)
        if count == self._target:
            return self.words.say("{total}, a Hitter", total=count)
        return self.words.plural("{n} point", "{n} points", count)

    def _answer(self, event: Event) -> str:
        return self.words.say("“He can”") if event.detail("can") else self.words.say("“He cannot”")

    def particulars(self) -> dict[str, Any]:
        events = self.view.events
        dealt = [card for event in events if event.kind == "dealt" for card in event.cards]
        return {
            "target": self._target,
            "totals": [self._known_total(seat) for seat in range(len(self.names))],
            "answers": {
                e.seat: self._answer_with_meaning(e) for e in events if e.kind == "answered"
            },
            # With these two, a hand that has been shown can be drawn as it was before.
            "face_up": [card for card in dealt if card],
            "back": face(None, self.words),
        }

    def _answer_with_meaning(self, answer: Event) -> dict[str, str]:
        if answer.detail("can"):
            meaning = self.words.say("a card of {most} or less", most=answer.amount)
        else:
            meaning = self.words.say("a card of more than {most}", most=answer.amount)
        return {"said": self._answer(answer), "meaning": meaning}

    def prompt(self) -> str:
        count = total(self.view.hand, self.options["ace"])
        if count > self._target:
            return self.words.say(
                "You have {total}, which is over {target}. Stick, and nobody knows until the end.",
                total=count,
                target=self._target,
            )
        if count == self._target:
            return self.words.say("You have exactly {target}!", target=self._target)
        return self.words.say(
            "You have {total}. Come near {target}, but do not go over.",
            total=count,
            target=self._target,
        )

    def tell_dealing(self, events: list[Event]) -> list[str]:
        words = self.words
        sentences = [self.tell_cards_each(sum(len(e.cards) for e in events) // len(self.names))]
        if "bone" in self.options:
            face_up = [f"{self.name(e.seat)} {words.cards(e.cards)}" for e in events[1::2]]
            sentences.append(words.say("Face up: {cards}.", cards=", ".join(face_up)))
        return sentences

    def tell_bone(self, event: Event) -> str:
        name, card = self.name(event.seat), event.cards[0]
        if str(card) == self.options["bone_ace"]:
            return self.words.say(
                "{name} wins the Bone with {card}, the Bone Ace itself!", name=name, card=card
            )
        return self.words.say("{name} wins the Bone with {card}.", name=name, card=card)

    def tell_answered(self, event: Event) -> str:
        blanks = {
            "name": self.name(event.seat),
            "answer": self._answer(event),
            "most": event.amount,
        }
        if event.detail("can"):
            return self.words.say(
                "“Hannikin, canst abide it?” {name}: {answer} (a card of {most} or less).", **blanks
            )
        return self.words.say(
            "“Hannikin, canst abide it?” {name}: {answer} (a card of more than {most}).", **blanks
        )

    def tell_move(self, event: Event) -> str:
        stuck = event.move == "stick"
        return self.words.say("{name} sticks.", name=self.name(event.seat)) if stuck else ""

    def tell_drew(self, event: Event) -> str:
        name, card = self.name(event.seat), event.cards[0]
        if card:
            return self.words.say("{name} draws {card}.", name=name, card=card)
        return self.words.say("{name} draws a card.", name=name)

    def tell_showdown(self, event: Event) -> str:
        return self.words.say("The showdown.")

    def tell_shown(self, event: Event) -> str:
        return self.words.say(
            "{name} shows {cards}: {verdict}.",
            name=self.name(event.seat),
            cards=self.words.cards(event.cards),
            verdict=self._total_text(event.amount or 0),
        )

    def tell_out(self, event: Event) -> str:
        return self.words.say("{name} is out.", name=self.name(event.seat))

    def tell_won(self, event: Event) -> str:
        blanks = {"name": self.name(event.seat), "total": event.amount}
        match event.reason:
            case "all_over":
                return self.words.say("Everyone is over, so the dealer wins: {name}.", **blanks)
            case "elder":
                return self.words.say(
                    "A tie at {total}: {name} wins, having played earlier.", **blanks
                )
            case "at_once":
                return self.words.say("{name} has exactly {total}, and wins at once!", **blanks)
        return self.words.say("{name} wins with {total}.", **blanks)
