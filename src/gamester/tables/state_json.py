"""The state that the public interface promises, as JSON text.

It is joined from cached parts, so that only what a move changed is written again. Tests hold the
result equal to the viewer's own `View.to_json()`.
"""

from gamester.core.view import plain
from gamester.tables.json_text import json_members
from gamester.tables.presence import Viewer
from gamester.tables.table import Table
from gamester.tables.view_json import ViewJson

_MOST_EVENTS_CACHED = 100  # someone may ask for a whole evening's


class StateJson:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._version = 0
        self._roster = ""
        self._viewers: dict[Viewer, tuple[int | None, str]] = {}  # each one's seat, and its JSON
        self._shared = ""  # the members that are the same for every viewer of this version
        self._views: ViewJson | None = None
        self._public_events: tuple[int | None, str] | None = None  # since a version

    def text(self, viewer: Viewer, since: int | None, more: str = "") -> str:
        """`more` is further members, each after a comma."""
        if self._version != self._table.version:
            self._refresh()
        seat, who = self._viewers.get(viewer) or self._add_viewer(viewer)
        cached = self._public_events
        events = cached[1] if cached and cached[0] == since else self._events(viewer, since)
        if not (views := self._views):
            return f'{{{self._shared},{who},"legal":[],"view":null,"events":[{events}]{more}}}'
        legal = views.legal(seat) if seat in views.to_act else "[]"
        return (
            f'{{{self._shared},{who},"legal":{legal},"view":{{{views.shared},"legal_moves":{legal},'
            f'{views.private[seat]}{views.public_events}]}},"events":[{events}]{more}}}'
        )

    def _add_viewer(self, viewer: Viewer) -> tuple[int | None, str]:
        seat = self._table.seat_of(viewer)
        who = json_members({"host": viewer is self._table.host, "seat": seat})
        return self._viewers.setdefault(viewer, (seat, who))

    def _refresh(self) -> None:
        table = self._table
        only_the_game_changed = table.moved == table.version == self._version + 1
        self._version, self._public_events = table.version, None
        if not only_the_game_changed:
            players = [
                {
                    "name": each.name,
                    "bot": each.played_by,
                    **({"program": True} if each.program else {}),
                }
                for each in table.seats
            ]
            self._roster = json_members({"match": table.number, "players": players})
            self._viewers = {}
        if table.match:
            if not self._views or self._views.history is not table.history.current:
                self._views = ViewJson(table.match, table.history.current)
            game = self._views.refresh()
        else:
            self._views, game = None, self._lobby()
        self._shared = f'"version":{table.version},{self._roster},{game}'

    def _lobby(self) -> str:
        rules, count = self._table.rules, len(self._table.seats)
        named = {"status": "lobby", "game": rules.game.name, "reading": rules.reading}
        chips = {"to_act": [], "balances": [0] * count, "pot": 0}
        return json_members({**named, "options": plain(rules.options_for(count)), **chips})

    def _events(self, viewer: Viewer, since: int | None) -> str:
        table, parts, public = self._table, [], True
        for deal, first in table.deals_since(since):
            secret = first < deal.public_from
            place = f'{{"match":{deal.match_number},"deal":{deal.deal_number},'
            for text in deal.events_json(table.seat_of(viewer, deal) if secret else None, first):
                parts.append(place + text[1:])
            public &= not secret
        events = ",".join(parts)
        if public and len(parts) <= _MOST_EVENTS_CACHED:
            self._public_events = since, events
        return events
