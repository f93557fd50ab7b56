"""The state that the public interface promises, as JSON text.

It is joined from cached parts, so that only what a move changed is written again. Tests hold the
result equal to the viewer's own `View.to_json()`.
"""

from collections.abc import Iterable, Iterator

from gamester.core.view import plain
from gamester.tables.json_text import json_members
from gamester.tables.play.event_history import DealHistory
from gamester.tables.roster.members import Member, Viewer
from gamester.tables.table import Table
from gamester.tables.wire.view_json import ViewJson

_SAME_AS_THE_VIEW = "game", "reading", "options", "seat", "to_act", "balances", "pot"


class StateJson:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._version = 0
        self._roster = ""
        self._viewers: dict[Viewer, tuple[int | None, str]] = {}  # each one's seat, and its JSON
        self._shared = ""  # the members that are the same for every viewer of this version
        self._views: ViewJson | None = None
        self._public_events: tuple[int | None, str] | None = None  # since a version

    def is_long(self, since: int | None) -> bool:
        """Whether old deals must be played again, which `text` does not do."""
        return since is not None and since < self._table.play.history.cached_after

    def ends(self, viewer: Viewer, since: int | None) -> tuple[str, str]:
        """The state as far as the `[` of its events, and its cached events.

        They stay true of this version however the table changes while older events are written.
        """
        head = self.text(viewer, self._table.cursor.version).removesuffix("]}")
        return head, self._cached_events(viewer, since)[0]

    def past_pieces(self, viewer: Viewer, deals: list[tuple[DealHistory, int]]) -> Iterator[str]:
        """The state as these uncached deals left it, with their events."""
        table, (last, _) = self._table, deals[-1]
        match = yield from last.replay()
        view = match.view(table.roster.seat_of(viewer, last.seats)).to_json()
        state = {key: view[key] for key in _SAME_AS_THE_VIEW} | {
            "version": last.last_version,
            "behind": True,
            "status": "over" if match.over else "playing",
            "match": last.match_number,
            "players": [*map(_player_json, last.seats, view["players"])],
            "host": viewer is table.roster.host,
            "legal": [],
            "view": view,
        }
        yield f'{{{json_members(state)},"events":['
        yield from with_commas(self.replayed_events(viewer, deals))
        yield "]}"

    def text(self, viewer: Viewer, since: int | None, more: str = "") -> str:
        """`more` is further members, each after a comma."""
        if self._version != self._table.cursor.version:
            self._refresh()
        seat, who = self._viewers.get(viewer) or self._add_viewer(viewer)
        cached = self._public_events
        if cached and cached[0] == since:
            events = cached[1]
        else:
            events, shareable = self._cached_events(viewer, since)
            if shareable:
                self._public_events = since, events
        if not (views := self._views):
            return f'{{{self._shared},{who},"legal":[],"view":null,"events":[{events}]{more}}}'
        legal = views.legal(seat) if seat in views.to_act else "[]"
        return (
            f'{{{self._shared},{who},"legal":{legal},"view":{{{views.shared},"legal_moves":{legal},'
            f'{views.private[seat]}{views.public_events}]}},"events":[{events}]{more}}}'
        )

    def _add_viewer(self, viewer: Viewer) -> tuple[int | None, str]:
        seat = self._table.roster.seat_of(viewer)
        who = json_members({"host": viewer is self._table.roster.host, "seat": seat})
        return self._viewers.setdefault(viewer, (seat, who))

    def _refresh(self) -> None:
        table = self._table
        only_the_game_changed = (
            table.play.moved_version == table.cursor.version == self._version + 1
        )
        self._version, self._public_events = table.cursor.version, None
        if not only_the_game_changed:
            players = [_player_json(each, each.name) for each in table.roster.seats]
            mark = {"prepared": True} if table.play.prepared else {}
            self._roster = json_members({"match": table.play.number, "players": players, **mark})
            self._viewers = {}
        if table.play.match:
            if not self._views or self._views.history is not table.play.history.current:
                self._views = ViewJson(table.play.match, table.play.history.current)
            game = self._views.refresh()
        else:
            self._views, game = None, self._lobby()
        self._shared = f'"version":{table.cursor.version},{self._roster},{game}'

    def _lobby(self) -> str:
        rules, count = self._table.settings.rules, len(self._table.roster.seats)
        named = {"status": "lobby", "game": rules.game.name, "reading": rules.reading}
        chips = {"to_act": [], "balances": [0] * count, "pot": 0}
        return json_members({**named, "options": plain(rules.options_for(count)), **chips})

    def _cached_events(self, viewer: Viewer, since: int | None) -> tuple[str, bool]:
        """With whether they are the same for every viewer."""
        table, parts, public = self._table, [], True
        for deal, first in table.play.deals_since(since):
            secret, place = first < deal.public_from, _place(deal)
            for text in deal.events_json(
                table.roster.seat_of(viewer, deal.seats) if secret else None, first
            ):
                parts.append(place + text[1:])
            public &= not secret
        return ",".join(parts), public

    def replayed_events(
        self, viewer: Viewer, deals: Iterable[tuple[DealHistory, int]]
    ) -> Iterator[str]:
        for deal, first in deals:
            place = _place(deal)
            for text in deal.replay_events_json(
                self._table.roster.seat_of(viewer, deal.seats), first
            ):
                yield text and place + text[1:]


def _player_json(member: Member, name: str | None) -> dict[str, object]:
    return {"name": name, "bot": member.played_by, **({"program": True} if member.program else {})}


def _place(deal: DealHistory) -> str:
    return f'{{"match":{deal.match_number},"deal":{deal.deal_number},'


def with_commas(texts: Iterable[str]) -> Iterator[str]:
    """Empty texts pass through, since the reader may pause after any piece."""
    comma = ""
    for text in texts:
        yield text and comma + text
        comma = "," if text else comma
