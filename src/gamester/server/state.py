"""The state that the public interface promises, as JSON text.

Each part is written once: what all viewers share for each version, the rest for each viewer, and
each event when it happens. Cards come only from views.
"""

from typing import Any

from pydantic_core import to_json

from gamester.core.cards import PACK
from gamester.core.view import View
from gamester.server.presence import Viewer
from gamester.server.table import Table

_CARD_NAMES: dict[Any, str | None] = {card: str(card) for card in PACK} | {None: None}
_OWN_KEYS = ("seat", "legal_moves", "hand", "hands", "events")


def inner(data: dict[str, Any]) -> str:
    """An object's JSON without its braces, ready to be joined to more."""
    return to_json(data)[1:-1].decode()


class States:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._version = 0
        self._shared = self._shared_view = ""
        self._own: dict[tuple[int | None, bool], str] = {}

    def text(self, viewer: Viewer, since: int | None, more: str = "") -> str:
        """`more` is further keys, each after a comma."""
        table = self._table
        if self._version != table.version:
            self._write_shared()
        who = table.seat_of(viewer), viewer is table.host
        own = self._own.get(who) or self._own.setdefault(who, self._write_own(*who))
        return f'{{{self._shared},{own},"events":[{self._events(viewer, since)}]{more}}}'

    def _write_shared(self) -> None:
        table = self._table
        match, seats = table.match, table.seats
        self._version, self._own = table.version, {}
        self._shared = inner(
            {
                "version": table.version,
                "status": table.status,
                "match": table.number,
                "game": table.rules.game.name,
                "reading": table.rules.reading,
                "options": match.options if match else table.rules.options_for(len(seats)),
                "players": [{"name": member.name, "bot": member.played_by} for member in seats],
                "to_act": match.to_act if match else [],
                "balances": match.balances if match else [0] * len(seats),
                "pot": match.pot if match else 0,
            }
        )
        if match:
            view = match.view(None)
            table.chronicle.chapters[-1].texts(None, view)
            self._shared_view = inner(_shared_part(view))

    def _write_own(self, seat: int | None, host: bool) -> str:
        match = self._table.match
        if not match:
            return inner({"seat": seat, "host": host, "legal": [], "view": None})
        view = match.view(seat)
        name = _CARD_NAMES.__getitem__
        head = inner({"seat": seat, "host": host, "legal": view.legal_moves})
        own = inner(
            {
                "seat": seat,
                "legal_moves": view.legal_moves,
                "hand": [*map(name, view.hand)],
                "hands": [[*map(name, hand)] for hand in view.hands],
            }
        )
        events = ",".join(self._table.chronicle.chapters[-1].texts(seat, view))
        return f'{head},"view":{{{self._shared_view},{own},"events":[{events}]}}'

    def _events(self, viewer: Viewer, since: int | None) -> str:
        table = self._table
        parts = []
        for chapter, first in table.news(since):
            place = f'{{"match":{chapter.match_number},"deal":{chapter.deal_number},'
            texts = chapter.texts(table.seat_of(viewer, chapter))
            parts += [place + text[1:] for text in texts[first:]]
        return ",".join(parts)


def _shared_part(view: View) -> dict[str, Any]:
    """An onlooker's view as JSON data, less the keys that differ from seat to seat."""
    laid = [*map(_CARD_NAMES.__getitem__, view.laid)]
    view.events, view.hands, view.laid = [], [], []  # the slow parts of `to_json`
    data = view.to_json() | {"laid": laid}
    return {key: value for key, value in data.items() if key not in _OWN_KEYS}
