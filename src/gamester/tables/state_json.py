"""The state that the public interface promises, as JSON text.

Each part is written once: what a deal never changes, what all viewers share for each version, and
each hand and event when it is first seen. The result is the viewer's own view, as a test holds.
"""

from collections.abc import Iterable
from typing import Any

from pydantic_core import to_json

from gamester.core.cards import PACK, Card, bits
from gamester.core.view import View, cards_seen, plain
from gamester.tables.event_history import DealHistory
from gamester.tables.presence import Viewer
from gamester.tables.table import Table

_CARD_TEXTS = tuple(f'"{card}"' for card in PACK)
_MOST_KEPT = 100  # events. Someone may ask for a whole evening's.
_FIXED_FOR_A_DEAL = "game", "reading", "options", "players", "dealer", "deal_number", "opening"


def _json(data: object) -> str:
    return to_json(data).decode()


def inner(data: dict[str, Any]) -> str:
    """An object's JSON without its braces, ready to be joined to more."""
    return to_json(data)[1:-1].decode()


class _Hand(dict[int, str]):
    """The text of a hand, by the mask of those of its cards that have been seen."""

    __slots__ = ("cards", "mask")

    def __init__(self, cards: list[Card]) -> None:
        self.cards, self.mask = cards.copy(), bits(cards)

    def __missing__(self, seen: int) -> str:
        texts = [_CARD_TEXTS[card] if seen & card.bit else "null" for card in self.cards]
        return self.setdefault(seen, ",".join(texts))


class States:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._version = 0
        self._opening: object = None
        self._fixed = self._fixed_view = self._shared = self._shared_view = ""
        self._prepared: dict[tuple[Viewer, int | None, int], str] = {}
        self._hands: list[_Hand] = []
        self._chapter: DealHistory | None = None
        self._told: dict[int | None, tuple[int, str]] = {}  # each seat's events: count, and text
        self._news: tuple[int | None, str] | None = None  # since a version, if the same for all

    def text(self, viewer: Viewer, since: int | None, more: str = "") -> str:
        """`more` is further keys, each after a comma."""
        key = viewer, since, self._table.version
        text = self._prepared.get(key) or self._write(viewer, since)
        return f"{text[:-1]}{more}}}" if more else text

    def prepare(self, viewers: Iterable[Viewer], since: int) -> None:
        """Writing for all in a row, with no system call between, keeps the CPU's caches warm."""
        version = self._table.version
        self._prepared = {(each, since, version): self._write(each, since) for each in {*viewers}}

    def _write(self, viewer: Viewer, since: int | None) -> str:
        table = self._table
        if self._version != table.version:
            self._refresh()
        host = "true" if viewer is table.host else "false"
        seat = table.seat_of(viewer)
        where = '"seat":null' if seat is None else f'"seat":{seat}'
        news = self._events(viewer, since)
        if not table.match:
            rest = f'"legal":[],"view":null,"events":[{news}]'
            return f'{{{self._shared},"host":{host},{where},{rest}}}'
        deal = table.match.deal
        legal = "[]" if seat is None or seat not in deal.to_act else _json([*deal.legal(seat)])
        seen = cards_seen(deal, seat)
        hands = [hand[seen & hand.mask] for hand in self._hands]
        own = "" if seat is None else hands[seat]
        if "null" in own:
            own = ",".join([card for card in own.split(",") if card != "null"])
        return (
            f'{{{self._shared},"host":{host},{where},"legal":{legal},"view":{{{self._fixed_view},'
            f'{self._shared_view},{where},"legal_moves":{legal},"hand":[{own}],'
            f'"hands":[[{"],[".join(hands)}]],"events":[{self._whole_deal(seat)}]}},'
            f'"events":[{news}]}}'
        )

    def _refresh(self) -> None:
        table = self._table
        self._version, self._news = table.version, None
        if not table.match:
            self._write_lobby()
            return
        self._write_shared(table.match.view(None))
        hands = table.match.deal.hands
        if self._chapter is not table.history.chapters[-1]:
            self._chapter, self._told = table.history.chapters[-1], {}
            self._hands = [*map(_Hand, hands)]
        for seat, hand in enumerate(self._hands):
            if hand.cards != hands[seat]:
                self._hands[seat] = _Hand(hands[seat])

    def _whole_deal(self, seat: int | None) -> str:
        assert self._chapter
        count, text = self._told.get(seat, (0, ""))
        if later := self._chapter.texts(seat, count):
            text = ",".join([text, *later] if count else later)
            self._told[seat] = count + len(later), text
        return text

    def _write_lobby(self) -> None:
        rules, count = self._table.rules, len(self._table.seats)
        named = {"game": rules.game.name, "reading": rules.reading}
        chips = {"to_act": [], "balances": [0] * count, "pot": 0}
        options = rules.options_for(count)
        self._shared = inner({**self._heading(), **named, "options": options, **chips})

    def _write_shared(self, view: View) -> None:
        """These parts are the same in every seat's view."""
        if view.opening is not self._opening:
            fixed = {key: plain(getattr(view, key)) for key in _FIXED_FOR_A_DEAL}
            self._opening, self._fixed_view = view.opening, inner(fixed)
            self._fixed = inner({key: fixed[key] for key in ("game", "reading", "options")})
        chips = inner({"to_act": view.to_act, "balances": view.balances, "pot": view.pot})
        self._shared = f"{inner(self._heading())},{self._fixed},{chips}"
        rest = {
            "deals_played": view.deals_played,
            "over": view.over,
            "winners": view.winners,
            "paid_in": view.paid_in,
            "points": view.points,
            "stock": view.stock,
            "facts": plain(view.facts),
        }
        laid = ",".join(map(_CARD_TEXTS.__getitem__, view.laid))
        self._shared_view = f'{chips},{inner(rest)},"laid":[{laid}]'

    def _heading(self) -> dict[str, Any]:
        table = self._table
        return {
            "version": table.version,
            "status": table.status,
            "match": table.number,
            "players": [{"name": member.name, "bot": member.played_by} for member in table.seats],
        }

    def _events(self, viewer: Viewer, since: int | None) -> str:
        if self._news and self._news[0] == since:
            return self._news[1]
        table, parts, public = self._table, [], True
        for chapter, first in table.news(since):
            place = f'{{"match":{chapter.match_number},"deal":{chapter.deal_number},'
            for text in chapter.texts(table.seat_of(viewer, chapter), first):
                parts.append(place + text[1:])
            public &= first >= chapter.public_from
        news = ",".join(parts)
        if public and len(parts) <= _MOST_KEPT:
            self._news = since, news
        return news
