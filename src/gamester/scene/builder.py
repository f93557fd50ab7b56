"""The scene and story of any game. A family's subclass adds what is particular to it."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import groupby
from typing import Any, ClassVar

from gamester.core.cards import Card
from gamester.core.errors import Phrase
from gamester.core.events import Event
from gamester.core.game import Game
from gamester.core.moves import Move, Shape, shapes
from gamester.core.setup import Setup
from gamester.core.view import View
from gamester.scene.faces import spoken
from gamester.scene.marks import Faces, marked_faces
from gamester.scene.model import Action, Bill, CardFace, Caution, Lane, Line, Row, Scene, Seat
from gamester.scene.payments import Payment, bill_line, group_payments, payment_sentence
from gamester.scene.second_person import You, plain_name, words_to_you
from gamester.words import Words, game_words
from gamester.words.bidi import isolated
from gamester.words.move_names import MoveNames, move_names

_MAX_NAMES_AWAITED = 4
_REASONS = {
    "ante": Phrase("the ante"),
    "stake": Phrase("the stake"),
    "pot": Phrase("the winnings"),
    "refund": Phrase("handed back from the pot"),
}


class SceneBuilder:
    """An event of kind `x` is told by the method `tell_x`, or else by the game's own words."""

    hook_prefix = "tell_"
    reasons: ClassVar[Mapping[str, Phrase]] = {}

    def __init__(self, view: View, words: Words) -> None:
        self.view = view
        self.words = words
        self.options = view.setup.options
        self.names = [isolated(name) for name in view.setup.players]  # for sentences
        self.game_words = game_words(view.setup.game, words.language)

    def call_you(self, seat: int) -> None:
        """From now on, this seat is "you"."""
        self.names[seat] = You.of(self.words.say("You"), self.names[seat])
        self.words = words_to_you(self.words, self.view.setup.game)

    @classmethod
    def caution(cls, setup: Setup, words: Words) -> Caution | None:
        return None

    @classmethod
    def family(cls, game: type[Game]) -> str:
        """The board that pages draw: the family's, or a plain one for this builder's scenes."""
        return game.family if game.family and cls is not SceneBuilder else "other"

    @cached_property
    def move_names(self) -> MoveNames:
        return move_names(self.view.setup.game, self.words)

    def name(self, seat: int | None) -> str:
        return "" if seat is None else self.names[seat]

    @cached_property
    def face_of(self) -> Faces:
        return marked_faces(self.view.setup, self.words)

    def faces(self, cards: Iterable[Card | None]) -> list[CardFace]:
        return [self.face_of[card] for card in cards]

    def custom_phrase(self, key: str, default: str, event: Event | None = None) -> str:
        """From the `[phrases]` of a game that has no scene builder of its own."""
        template: str | None = self.game_words.get("phrases", {}).get(key)
        if template is None or event is None:
            return template or default
        return template.format(
            **dict(event.details),
            name=plain_name(self.name(event.seat)),
            to=plain_name(self.name(event.to)),
            cards=self.words.cards([event.move.card] if event.move else event.cards),
            amount=event.move.amount if event.move else event.amount,
        )

    # The scene

    def scene(self) -> Scene:
        view = self.view
        return Scene(
            game=view.game,
            family=self.family(view.setup.game),
            title=self.game_words["title"],
            progress=self.progress() if view.deal_number else "",
            pot=view.pot,
            seats=[self._seat(seat) for seat in range(len(self.names))],
            rows=self.rows(),
            track=self.track(),
            status=self.status(),
            prompt=self.prompt() if view.legal_moves else "",
            actions=self.actions(),
            bill=self.bill() if view.deal_number and not view.to_act else None,
            winners=self._winners(),
            particulars=self.particulars(),
        )

    def progress(self) -> str:
        number = self.view.opening.deals_played + 1
        return self.words.say(
            "Deal {number} of {deals}", number=number, deals=self.options["deals"]
        )

    def _seat(self, seat: int) -> Seat:
        view, label = self.view, self.names[seat]
        return Seat(
            seat=seat,
            name=str(label) if isinstance(label, You) else view.setup.players[seat],
            balance=view.balances[seat],
            points=view.points[seat] if view.setup.game.scores_points else None,
            role=self.dealer_title() if seat == view.dealer else "",
            to_act=seat in view.to_act,
            you=seat == view.seat,
            cards=self.faces(view.hands[seat]),
            note=self.note(seat),
        )

    def dealer_title(self) -> str:
        return self.words.say("dealer")

    def note(self, seat: int) -> str:
        return ""

    def rows(self) -> list[Row]:
        laid = self.view.laid
        return [Row("laid", self.words.say("On the table"), self.faces(laid))] if laid else []

    def track(self) -> list[Lane]:
        return []

    def particulars(self) -> dict[str, Any]:
        return {}

    def status(self) -> str:
        view, words = self.view, self.words
        if view.over:
            return self._result()
        if not view.to_act:
            return words.say("The deal is over.") if view.deal_number else ""
        if view.legal_moves:
            return words.say("{name}, your move.", name=self.name(view.seat))
        awaited = [self.names[seat] for seat in view.to_act]
        if len(awaited) > _MAX_NAMES_AWAITED:
            return words.plural("Waiting for {n} player.", "Waiting for {n} players.", len(awaited))
        if len(awaited) > 1:
            return words.say("Waiting for {names}.", names=words.all_of(awaited))
        return words.say("{name} to move.", name=awaited[0])

    def _winners(self) -> list[int]:
        return self.view.winners if self.view.deals_played else []

    def _result(self) -> str:
        winners = [self.names[seat] for seat in self._winners()]
        if not winners:
            return self.words.say("The match ended before any deal was finished.")
        if len(winners) == 1:
            return self.words.say("{name} wins the match.", name=winners[0])
        if len(winners) == len(self.names):
            return self.words.say("The match is a draw.")
        return self.words.say("{names} share the match.", names=self.words.all_of(winners))

    def prompt(self) -> str:
        return self.custom_phrase("prompt", "")

    def actions(self) -> list[Action]:
        return [each for shape in shapes(self.view.legal_moves) for each in self._actions(shape)]

    def move_label(self, move: Move) -> str:
        """A legal move, named as on its button, with its amount."""
        labels = {action.move: action.label for action in self.actions()}
        return labels.get(move) or f"{labels[move.rpartition(' ')[0]]} {move.amount}"

    def move_cost(self, move: Move, amount: str) -> str:
        """What a player is told of their costliest mistake."""
        return self.words.say("One decision cost you {amount}.", amount=amount)

    def _actions(self, shape: Shape) -> Iterator[Action]:
        verb, target, moves = shape
        label = self.label(verb, target)
        typed = self.move_names.typed(verb, target)
        amounts = shape.amounts
        if amounts and not shape.cards and amounts == list(range(amounts[0], amounts[-1] + 1)):
            stem = " ".join(filter(None, (verb, target)))
            yield Action(stem, verb, target, label, typed, None, amounts[0], amounts[-1])
            return
        for move in moves:
            card = self.face_of[move.card] if move.card else None
            rest = "".join(
                f" {part}" for part in (card and card.text, move.amount) if part is not None
            )
            yield Action(str(move), verb, target, label + rest, typed + rest, card)

    def label(self, verb: str, target: str | None) -> str:
        return self.move_names.label(verb, target)

    def bill(self) -> Bill:
        view = self.view
        events = view.events
        for place, event in enumerate(events):
            if event.kind == "closed" and event.detail("undone"):
                events = view.events[place:]
        lines = [
            bill_line(payment, self.payment_reason(payment.event), self.names, self.words)
            for payment in group_payments(events, len(self.names))
        ]
        gains = [now - then for now, then in zip(view.balances, view.opening.balances, strict=True)]
        return Bill(lines, gains, undone=events is not view.events)

    def payment_reason(self, payment: Event) -> str:
        reason = payment.reason or ""
        known = self.reasons.get(reason) or _REASONS.get(reason)
        default = self.words.phrase(known) if known else reason.replace("_", " ")
        return self.custom_phrase(f"paid.{reason}", default, payment)

    # The story

    def story(self, since: int) -> Iterator[Line]:
        view = self.view
        if view.deal_number and not since:
            text = self.opening_sentence()
            yield Line("deal", text, view.dealer, 0, 0, spoken=text)
        last_non_payment = max(
            (n for n, e in enumerate(view.events) if e.kind != "paid"), default=0
        )
        numbered = enumerate(view.events[since:], start=since)
        for _, group in groupby(numbered, lambda pair: self.group_key(pair[1]) or pair[0]):
            places, events = zip(*group, strict=True)
            first, start, end = events[0], places[0], places[-1] + 1
            kind = first.move.verb if first.move else first.kind
            closing = start > last_non_payment and not view.to_act
            blank_line = Line(
                *(kind, "", first.seat, start, end, closing),
                seats=tuple(dict.fromkeys(e.seat for e in events if e.seat is not None)),
                cards=tuple(self.faces(self.cards_shown(list(events), start))),
                positions=first.detail("positions", ()),
            )
            paid = [each.transfers for each in group_payments(events, len(self.names))]
            for place, text in enumerate(self.sentences(list(events), start)):
                said = blank_line._replace(text=text, spoken=spoken(text, self.words))
                if text:
                    yield said._replace(transfers=paid[place]) if paid else said

    def cards_shown(self, events: list[Event], start: int) -> list[Card]:
        """The cards that a group of events shows."""
        shown = [[event.move.card] if event.move else event.cards for event in events]
        return [card for cards in shown for card in cards if card]

    def opening_sentence(self) -> str:
        name = self.name(self.view.dealer)
        return self.words.say("{progress}. {name} deals.", progress=self.progress(), name=name)

    def group_key(self, event: Event) -> Hashable:
        """Neighbouring events with the same key, other than None, are told together."""
        return (event.kind, event.reason) if event.kind in ("dealt", "paid") else None

    def sentences(self, events: list[Event], start: int) -> list[str]:
        """Tell one group of events, which begins at `view.events[start]`."""
        first = events[0]
        if first.kind == "paid":
            return [self.tell_payment(each) for each in group_payments(events, len(self.names))]
        if first.kind == "dealt":
            all_face_up = all(all(event.cards) for event in events)
            return self._tell_hands(events) if all_face_up else self.tell_dealing(events)
        return [getattr(self, f"tell_{first.kind}", self._tell_other)(first)]

    def tell_payment(self, payment: Payment) -> str:
        return payment_sentence(payment, self.payment_reason(payment.event), self.names, self.words)

    def tell_dealing(self, events: list[Event]) -> list[str]:
        return self._tell_hands(events) or [self.words.say("The cards are dealt.")]

    def _tell_hands(self, events: list[Event]) -> list[str]:
        hands: dict[str, list[Card]] = {}
        for event in events:
            hands.setdefault(self.name(event.seat), []).extend(filter(None, event.cards))
        return [
            self.words.say("{name} gets {cards}.", name=name, cards=self.words.cards(cards))
            for name, cards in hands.items()
            if cards
        ]

    def tell_cards_each(self, count: int) -> str:
        return self.words.plural("Everyone gets {n} card.", "Everyone gets {n} cards.", count)

    def tell_move(self, event: Event) -> str:
        if event.move is None:
            return ""
        [action] = self._actions(Shape(event.move.verb, event.move.target, (event.move,)))
        said = action.label if action.least is None else f"{action.label} {action.least}"
        default = f"{self.name(event.seat)}: {said[0].lower()}{said[1:]}."
        return self.custom_phrase(f"move.{event.move.verb}", default, event)

    def tell_shown(self, event: Event) -> str:
        cards = self.words.cards(event.cards)
        return self.words.say("{name} shows {cards}.", name=self.name(event.seat), cards=cards)

    def tell_reshuffled(self, event: Event) -> str:
        return self.words.say("The pack has run out, and is shuffled again.")

    def tell_closed(self, event: Event) -> str:
        if event.detail("undone"):
            return self.words.say("The match is closed early, and this deal is undone.")
        return self.words.say("The match is closed early.")

    def _tell_other(self, event: Event) -> str:
        parts = event.kind.replace("_", " "), self.words.cards(event.cards), event.amount
        bare = " ".join(str(part) for part in parts if part not in ("", None))
        default = ": ".join(filter(None, (self.name(event.seat), bare))) + "."
        return self.custom_phrase(f"event.{event.kind}", default, event)
