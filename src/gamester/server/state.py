"""The state that the public interface promises, as JSON text.

Each part is written once: what a deal never changes, what all viewers share for each version, the
rest for each viewer, and each event when it happens. Cards come only from views.
"""

from collections.abc import Iterable
from typing import Any

from pydantic_core import to_json

from gamester.core.cards import PACK
from gamester.core.view import View, plain
from gamester.server.presence import Viewer
from gamester.server.table import Table

_CARD_TEXTS: dict[Any, str] = {card: f'"{card}"' for card in PACK} | {None: "null"}
_text_of_card = _CARD_TEXTS.__getitem__
_FIXED_FOR_A_DEAL = "game", "reading", "options", "players", "dealer", "deal_number", "opening"


def inner(data: dict[str, Any]) -> str:
    """An object's JSON without its braces, ready to be joined to more."""
    return to_json(data)[1:-1].decode()


class States:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._version = 0
        self._opening: object = None
        self._fixed = self._fixed_view = self._shared = self._shared_view = ""
        self._own: dict[int | None, str] = {}
        self._prepared: dict[tuple[Viewer, int | None, int], tuple[str, str]] = {}
        self._hands: dict[int | None, tuple[object, str]] = {}  # as each seat last saw them

    def text(self, viewer: Viewer, since: int | None, more: str = "") -> str:
        """`more` is further keys, each after a comma."""
        ready = self._prepared.get((viewer, since, self._table.version))
        own, news = ready or self._parts(viewer, since)
        host = "true" if viewer is self._table.host else "false"
        return f'{{{self._shared},"host":{host},{own},"events":[{news}]{more}}}'

    def prepare(self, viewers: Iterable[Viewer], since: int) -> None:
        """Writing for all in a row, with no system call between, keeps the CPU's caches warm."""
        version = self._table.version
        self._prepared = {(each, since, version): self._parts(each, since) for each in viewers}

    def _parts(self, viewer: Viewer, since: int | None) -> tuple[str, str]:
        table = self._table
        if self._version != table.version:
            self._version, self._shared, self._own = table.version, "", {}
        seat = table.seat_of(viewer)
        own = self._own.get(seat) or self._own.setdefault(seat, self._write(seat))
        return own, self._events(viewer, since)

    def _write(self, seat: int | None) -> str:
        table = self._table
        where = '"seat":null' if seat is None else f'"seat":{seat}'
        if not table.match:
            self._write_lobby()
            return f'{where},"legal":[],"view":null'
        view = table.match.view(seat)
        if not self._shared:
            self._write_shared(view)
        legal = to_json(plain(view.legal_moves)).decode() if view.legal_moves else "[]"
        events = ",".join(table.chronicle.chapters[-1].texts(seat, view))
        return (
            f'{where},"legal":{legal},"view":{{{self._fixed_view},{self._shared_view},{where},'
            f'"legal_moves":{legal},{self._write_hands(view)},"events":[{events}]}}'
        )

    def _write_hands(self, view: View) -> str:
        earlier, text = self._hands.get(view.seat, (None, ""))
        if view.hands != earlier:
            hand = ",".join(map(_text_of_card, view.hand))
            hands = "],[".join([",".join(map(_text_of_card, cards)) for cards in view.hands])
            text = f'"hand":[{hand}],"hands":[[{hands}]]'
            self._hands[view.seat] = view.hands, text
        return text

    def _write_lobby(self) -> None:
        rules, count = self._table.rules, len(self._table.seats)
        named = {"game": rules.game.name, "reading": rules.reading}
        chips = {"to_act": [], "balances": [0] * count, "pot": 0}
        options = rules.options_for(count)
        self._shared = inner({**self._heading(), **named, "options": options, **chips})

    def _write_shared(self, view: View) -> None:
        """From any seat's view: these parts are the same in all."""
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
        laid = ",".join(map(_text_of_card, view.laid))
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
        table = self._table
        parts = []
        for chapter, first in table.news(since):
            place = f'{{"match":{chapter.match_number},"deal":{chapter.deal_number},'
            for text in chapter.texts(table.seat_of(viewer, chapter))[first:]:
                parts.append(place + text[1:])
        return ",".join(parts)
