"""The state that the public interface promises, as JSON text.

It is joined from cached parts, so that only what a move changed is written again. Tests hold the
result equal to the viewer's own `View.to_json()`.
"""

from functools import lru_cache
from types import NoneType
from typing import Any

from gamester.core.cards import Card, CardSet, bits
from gamester.core.match import Match
from gamester.core.view import cards_seen, plain
from gamester.tables.event_history import DealHistory
from gamester.tables.json_text import CARD_JSON, cards_json, json_members, part_json, to_json
from gamester.tables.presence import Viewer
from gamester.tables.table import Table

_MOST_EVENTS_CACHED = 100  # someone may ask for a whole evening's
_IMMUTABLE = frozenset({NoneType, int, tuple, Card, CardSet})
_FIXED_FOR_A_DEAL = "game", "reading", "options", "players", "dealer", "deal_number", "opening"


class StateJson:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._version = 0
        self._shared = ""  # the members that are the same for every viewer of this version
        self._players: list[tuple[str | None, str | None]] = []
        self._players_json = "[]"
        self._views: _ViewJson | None = None
        self._public_events: tuple[int | None, str] | None = None  # since a version

    def text(self, viewer: Viewer, since: int | None, more: str = "") -> str:
        """`more` is further members, each after a comma."""
        table = self._table
        if self._version != table.version:
            self._refresh()
        host = "true" if viewer is table.host else "false"
        seat = table.seat_of(viewer)
        if self._public_events and self._public_events[0] == since:
            events = self._public_events[1]
        else:
            events = self._events(viewer, since)
        own = self._views.members(seat) if self._views else _lobby_members(seat)
        return f'{{{self._shared},"host":{host},{own},"events":[{events}]{more}}}'

    def _refresh(self) -> None:
        table = self._table
        self._version, self._public_events = table.version, None
        players = [(member.name, member.played_by) for member in table.seats]
        if players != self._players:
            self._players = players
            self._players_json = to_json([{"name": name, "bot": bot} for name, bot in players])
        if table.match:
            if not self._views or self._views.history is not table.history.current:
                self._views = _ViewJson(table.match, table.history.current)
            game = self._views.refresh()
        else:
            self._views, game = None, self._lobby()
        self._shared = (
            f'"version":{table.version},"status":"{table.status}","match":{table.number},'
            f'"players":{self._players_json},{game}'
        )

    def _lobby(self) -> str:
        rules, count = self._table.rules, len(self._table.seats)
        named = {"game": rules.game.name, "reading": rules.reading}
        chips = {"to_act": [], "balances": [0] * count, "pot": 0}
        return json_members({**named, "options": plain(rules.options_for(count)), **chips})

    def _events(self, viewer: Viewer, since: int | None) -> str:
        table, parts, public = self._table, [], True
        for deal, first in table.deals_since(since):
            place = f'{{"match":{deal.match_number},"deal":{deal.deal_number},'
            for text in deal.events_json(table.seat_of(viewer, deal), first):
                parts.append(place + text[1:])
            public &= first >= deal.public_from
        events = ",".join(parts)
        if public and len(parts) <= _MOST_EVENTS_CACHED:
            self._public_events = since, events
        return events


def _lobby_members(seat: int | None) -> str:
    return f'"seat":{to_json(seat)},"legal":[],"view":null'


class _ViewJson:
    """Every seat's view of the current deal."""

    def __init__(self, match: Match, history: DealHistory) -> None:
        self.history = history
        self._match, self._deal = match, match.deal
        view = match.view(None)
        fixed = {key: plain(getattr(view, key)) for key in _FIXED_FOR_A_DEAL}
        self._fixed = json_members(fixed)
        self._rules = json_members({key: fixed[key] for key in ("game", "reading", "options")})
        self._shared, self._laid_json = "", "[]"
        self._laid: list[Card] = []
        self._facts = _FactsJson()
        self._hand_json = [*map(_HandJson, self._deal.hands)]
        self._hands = [hand.cards for hand in self._hand_json]
        self._hands_json: dict[int | None, tuple[int, str]] = {}  # with the cards seen by then
        # A seat's events are its own up to `_public_from`, and everyone's after that.
        self._public_from = self._events_written = 0
        self._own_events: dict[int | None, str] = {}
        self._public_events = ""

    def refresh(self) -> str:
        """Catch up with the deal, and give the members that a state repeats from its view."""
        match, deal = self._match, self._deal
        if deal.hands != self._hands:
            self._hand_json = [
                known if known.cards == cards else _HandJson(cards)
                for known, cards in zip(self._hand_json, deal.hands, strict=True)
            ]
            self._hands, self._hands_json = [hand.cards for hand in self._hand_json], {}
        if deal.laid != self._laid:
            self._laid = deal.laid.copy()
            self._laid_json = cards_json(deal.laid)
        self._refresh_events()
        ending = f'true,"winners":{match.winners}' if match.over else 'false,"winners":[]'
        # A list of integers prints as JSON.
        chips = f'"to_act":{[*deal.to_act]},"balances":{deal.balances},"pot":{deal.pot}'
        self._shared = (
            f'{self._fixed},{chips},"deals_played":{match.deals_played},"over":{ending},'
            f'"paid_in":{deal.paid_in},"points":{deal.points},"stock":{len(deal.stock)},'
            f'"facts":{self._facts.text(deal.facts())},"laid":{self._laid_json}'
        )
        return f"{self._rules},{chips}"

    def _refresh_events(self) -> None:
        if self._public_from != self.history.public_from:
            self._public_from = self._events_written = self.history.public_from
            self._own_events, self._public_events = {}, ""
        if later := self.history.events_json(None, self._events_written):
            self._public_events += ("," if self._events_written else "") + ",".join(later)
            self._events_written += len(later)

    def members(self, seat: int | None) -> str:
        """The state's `seat`, `legal` and `view`."""
        deal = self._deal
        legal = _moves_json((*deal.legal(seat),)) if seat in deal.to_act else "[]"
        seen = cards_seen(deal, seat)
        hands = self._hands_json.get(seat)
        if not hands or hands[0] != seen:
            hands = self._hands_json[seat] = seen, self._write_hands(seat, seen)
        if seat not in self._own_events:
            own = self.history.events_json(seat, 0)[: self._public_from]
            self._own_events[seat] = ",".join(own)
        where = "null" if seat is None else seat
        return (
            f'"seat":{where},"legal":{legal},"view":{{{self._shared},"seat":{where},'
            f'"legal_moves":{legal},{hands[1]},'
            f'"events":[{self._own_events[seat]}{self._public_events}]}}'
        )

    def _write_hands(self, seat: int | None, seen: int) -> str:
        hands = [hand[seen & hand.mask] for hand in self._hand_json]
        own = "[]" if seat is None else hands[seat]
        if seat is not None and "null" in own:
            own = cards_json(card for card in self._hands[seat] if seen & card.bit)
        return f'"hand":{own},"hands":[{",".join(hands)}]'


class _HandJson(dict[int, str]):
    """A hand's JSON, by the mask of those of its cards that have been seen."""

    __slots__ = ("cards", "mask")

    def __init__(self, cards: list[Card]) -> None:
        self.cards, self.mask = cards.copy(), bits(cards)

    def __missing__(self, seen: int) -> str:
        texts = [CARD_JSON[card] if seen & card.bit else "null" for card in self.cards]
        return self.setdefault(seen, f"[{','.join(texts)}]")


class _FactsJson:
    """A game's facts, of which a move changes few."""

    def __init__(self) -> None:
        self._fields: dict[str, tuple[object, str]] = {}

    def text(self, facts: Any) -> str:
        if not hasattr(facts, "_fields"):
            return part_json(facts)
        known, members = self._fields, []
        for name, value in zip(facts._fields, facts, strict=True):
            field = known.get(name)
            # An added game may give a list or a dict of its own, and change it later.
            if not field or field[0] != value or type(value) not in _IMMUTABLE:
                field = known[name] = value, f'"{name}":{part_json(value)}'
            members.append(field[1])
        return f"{{{','.join(members)}}}"


@lru_cache(256)
def _moves_json(moves: tuple[str, ...]) -> str:
    return to_json(moves)
