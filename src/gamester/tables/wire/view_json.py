"""Every seat's view of one deal, as parts of JSON text that last until a move changes them.

`core.view` decides who sees what. This only keeps the text.
"""

from functools import lru_cache
from types import NoneType
from typing import Any

from gamester.core.cards import Card, CardSet, bits
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.view import cards_seen, masked, plain
from gamester.tables.json_text import CARD_JSON, cards_json, json_members, part_json, to_json
from gamester.tables.play.event_history import DealHistory

_FIXED_FOR_A_DEAL = "game", "reading", "options", "players", "dealer", "deal_number", "opening"
_IMMUTABLE = frozenset({NoneType, int, tuple, Card, CardSet})
_moves_json = lru_cache(256)(to_json)


class ViewJson:
    """A view is `shared`, `legal(seat)`, and `private[seat]` with `public_events` and a `]`."""

    def __init__(self, match: Match, history: DealHistory) -> None:
        self.history = history
        self._match, self._deal = match, match.deal
        view = match.view(None)
        fixed = {key: plain(getattr(view, key)) for key in _FIXED_FOR_A_DEAL}
        self._fixed = json_members(fixed)
        self._rules = json_members({key: fixed[key] for key in ("game", "reading", "options")})
        self.to_act: tuple[int, ...] = ()
        self.shared = self.public_events = ""
        self.private = _PrivateJson(self._deal, history)
        self._events_written = history.public_from
        self._facts = _FactsJson()
        self._laid: list[Card] = []
        self._laid_json = "[]"
        self._scores: tuple[list[int], ...] = ()
        self._balances_json = self._scores_json = ""

    def legal(self, seat: Any) -> str:
        return _moves_json((*self._deal.legal(seat),))

    def refresh(self) -> str:
        """Catch up with the deal, and give the state's own members about the game."""
        match, deal = self._match, self._deal
        self.to_act = deal.to_act
        if self.private.public_from != self.history.public_from:
            self.private = _PrivateJson(deal, self.history)
            self._events_written, self.public_events = self.history.public_from, ""
        self.private.refresh()
        if later := self.history.events_json(None, self._events_written):
            self.public_events += ("," if self._events_written else "") + ",".join(later)
            self._events_written += len(later)
        if deal.laid != self._laid:
            self._laid, self._laid_json = deal.laid.copy(), cards_json(deal.laid)
        # A list of integers prints as JSON.
        if (scores := (deal.balances, deal.paid_in, deal.points)) != self._scores:
            self._scores = (*map(list.copy, scores),)
            self._balances_json = f'"balances":{deal.balances}'
            self._scores_json = f'"paid_in":{deal.paid_in},"points":{deal.points}'
        chips = f'"to_act":{[*deal.to_act]},{self._balances_json},"pot":{deal.pot}'
        status, ending = "playing", 'false,"winners":[]'
        if match.over:
            status, ending = "over", f'true,"winners":{match.winners}'
        self.shared = (
            f'{self._fixed},{chips},"deals_played":{match.deals_played},"over":{ending},'
            f'{self._scores_json},"stock":{len(deal.stock)},'
            f'"facts":{self._facts.text(deal.facts())},"laid":{self._laid_json}'
        )
        return f'"status":"{status}",{self._rules},{chips}'


class _PrivateJson(dict[int | None, str]):
    """By seat: the hands as it sees them, and its events up to the last that anyone saw alone."""

    def __init__(self, deal: Game, history: DealHistory) -> None:
        self.public_from = history.public_from
        self._deal, self._history = deal, history
        self._hands = [*map(_HandJson, deal.hands)]
        self._events: dict[int | None, str] = {}
        self._written_for: object = None

    def refresh(self) -> None:
        deal = self._deal
        if self._written_for != (deal.seen_by_all, deal.seen_by, deal.hands):
            self.clear()
            hands = self._hands
            for seat, cards in enumerate(deal.hands):
                if hands[seat].cards != cards:
                    hands[seat] = _HandJson(cards)
            self._written_for = deal.seen_by_all, [*deal.seen_by], [hand.cards for hand in hands]

    def __missing__(self, seat: int | None) -> str:
        seen = cards_seen(self._deal, seat)
        hands = [hand[seen & hand.mask] for hand in self._hands]
        own = "[]" if seat is None else hands[seat]
        if seat is not None and "null" in own:
            own = cards_json(c for c in masked(self._hands[seat].cards, seen) if c is not None)
        if seat not in self._events:
            self._events[seat] = ",".join(self._history.events_json(seat, 0)[: self.public_from])
        text = self[seat] = (
            f'"seat":{"null" if seat is None else seat},"hand":{own},'
            f'"hands":[{",".join(hands)}],"events":[{self._events[seat]}'
        )
        return text


class _HandJson(dict[int, str]):
    """A hand, by the mask of those of its cards that have been seen."""

    __slots__ = ("cards", "mask")

    def __init__(self, cards: list[Card]) -> None:
        self.cards, self.mask = cards.copy(), bits(cards)

    def __missing__(self, seen: int) -> str:
        texts = ["null" if card is None else CARD_JSON[card] for card in masked(self.cards, seen)]
        return self.setdefault(seen, f"[{','.join(texts)}]")


class _FactsJson:
    """A game's facts, of which a move changes few."""

    def __init__(self) -> None:
        self._kind: type = NoneType
        self._values: Any = ()
        self._members: list[str] = []

    def text(self, facts: Any) -> str:
        if type(facts) is not self._kind or facts is None:
            if not hasattr(facts, "_fields"):
                return part_json(facts)
            self._kind = type(facts)
            self._values, self._members = [object()] * len(facts), [""] * len(facts)
        old, members = self._values, self._members
        for index, value in enumerate(facts):
            # An added game may give a list or a dict of its own, and change it later.
            if value != old[index] or type(value) not in _IMMUTABLE:
                members[index] = f'"{facts._fields[index]}":{part_json(value)}'
        self._values = facts
        return f"{{{','.join(members)}}}"
