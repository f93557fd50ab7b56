"""The order for the 9♦, `nine`, and the cards that a table lays for a person.

`nine` is "auto" (it goes as the last card), "play" (at its first chance), "hold", "ask" (the table
stops at each chance), or the name of the card that it is to replace.

A stop at a seat tells everyone that it has a card to play. So the seat must then play one, and
the card must not be a 9♦ that hides the needed card, unless a 9♦ alone would have stopped it too.
"""

from gamester.bots.assessment import Assessment, ExactAssessment
from gamester.core.errors import Phrase, quoted
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.notation import find_card
from gamester.core.view import View
from gamester.families.runs.auto_moves import (
    auto_move,
    is_for_its_holder_to_lay,
    may_arm,
    nine_is_optional,
    replaceable_cards,
    runs_deal,
    several_cards_fit,
)
from gamester.families.runs.hidden_cards import nothing_is_hidden
from gamester.games._runs import NINE, PASS, PLAY
from gamester.routing import Json
from gamester.tables.errors import bad_request
from gamester.tables.orders.rules import OrderRules

_OPEN_TO_ANYONE = "auto", "play", "hold"


def keeps_secrets(match: Match, *, alone: bool) -> bool:
    """Whether someone may be holding an optional 9♦, and another person cannot tell who."""
    if alone:
        return False
    view = match.view(None)
    return nine_is_optional(view) and not nothing_is_hidden(view)


class RunsOrders(OrderRules):
    defaults = {"nine": "auto"}
    shows_hands_first = True

    def move(self) -> Move | None:
        move = auto_move(self.match, self.seat, self.order("nine"))
        return None if self._is_asked_for(move) else move

    def _is_asked_for(self, move: Move | None) -> bool:
        """Where several cards fit, their holder is asked. So is the holder of a 9♦ that is due."""
        deal = runs_deal(self.match)
        if move is not PLAY[NINE] or not deal.needed or len(deal.hands[self.seat]) == 1:
            return False
        return several_cards_fit(deal) and keeps_secrets(self.match, alone=self.alone)

    def committed_move(self) -> Move | None:
        match, deal = self.match, runs_deal(self.match)
        if not self.timed or match.to_act != [self.seat] or not deal.needed:
            return None
        legal = match.legal_moves(self.seat)
        if len(legal) == 1 or not keeps_secrets(match, alone=self.alone):
            return None
        move = auto_move(match, self.seat, self.order("nine"))
        if self._is_asked_for(move):
            return move if PASS in legal else None
        if PASS in legal or not self.orders.lays_cards:
            return None
        broke_a_stretch = move is PLAY[NINE] and len(deal.facts().cards) > 1
        return move if deal.moves[-1][1] is PASS or broke_a_stretch else None

    def is_ordered(self, move: str) -> bool:
        return move == PLAY[NINE] and self.order("nine") not in ("auto", "hold", "ask")

    def is_laid(self, move: str) -> bool:
        deal = runs_deal(self.match)
        begins_a_stretch = bool(deal.needed) and deal.moves[-1][0] != self.seat
        return self.orders.lays_cards and begins_a_stretch and move != PASS

    def cards_to_lay(self) -> list[str]:
        match, seat, order = self.match, self.seat, self.order("nine")
        if not match.to_act or not (runs_deal(match).needed or seat in match.to_act):
            return []
        ahead = match.copy()
        ahead.deal.ask(seat)  # as if the others had passed, whatever they hold
        cards: list[str] = []
        while seat in ahead.to_act and (move := auto_move(ahead, seat, order)):
            if not move.card or not (cards or is_for_its_holder_to_lay(ahead, move, order)):
                break
            cards.append(str(move.card))
            ahead.play(seat, move)
            if not runs_deal(ahead).needed:
                break
        return cards

    def checked(self, name: str, value: object) -> object:
        order = str(super().checked(name, value))
        if order in _OPEN_TO_ANYONE:
            return order
        choices = self._choices()
        if order == "ask":
            if not choices.get("may_ask"):
                raise bad_request(Phrase("The table cannot stop to ask you about that card."))
            return order
        if (named := str(find_card(order))) not in choices.get("replaceable", ()):
            raise bad_request(Phrase("You cannot play in place of “{card}”.", card=quoted(order)))
        return named

    def page_json(self) -> Json:
        choices, order = self._choices(), self.order("nine")
        stands = order in (*_OPEN_TO_ANYONE, "ask", *choices.get("replaceable", ()))
        return {"nine": order if stands else "auto", "may_arm": bool(choices), **choices}

    def _choices(self) -> Json:
        """Empty unless they hold an optional 9♦ at a table that makes moves for them."""
        view = self.match.view(self.seat)
        if not (self.timed and view.to_act and may_arm(view)):
            return {}
        return {
            "may_ask": (self.alone or nothing_is_hidden(view)) and not self.shares_device,
            "replaceable": [*map(str, replaceable_cards(view))],
        }

    def counted_on(self, best: Assessment, view: View) -> tuple[Json, Phrase] | None:
        """An exact value assumes that the 9♦ will be played at the right moment."""
        is_kept = may_arm(view) and best.move.card is not NINE and self.order("nine") != "ask"
        if not (self.timed and is_kept and isinstance(best, ExactAssessment)):
            return None
        return {"nine": "ask"}, Phrase("This counts on “Ask me” for the {card}.", card=NINE)

    def after_deal(self) -> Json:
        """Only "ask" lasts for the match, since a chance may come before its holder's lead."""
        lasts = self.order("nine") == "ask" and self.match.deal_number > 1
        return {} if lasts else {"nine": "auto"}

    def after_take_back(self, undone: str | None) -> Json:
        """The order stands, unless it has played the very card that is being taken back."""
        stands = undone and not self.is_ordered(undone)
        return {"nine": self.order("nine") if stands else "auto"}
