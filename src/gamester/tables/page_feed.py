"""What a page is sent on top of the public state: the scene, the story and the room.

None of this is promised to other programs.
"""

from collections.abc import Callable
from typing import Any

from gamester.scene import plain, scene, story
from gamester.tables.commands.interest import interest_json
from gamester.tables.commands.orders import orders_json
from gamester.tables.commands.take_back import may_take_back
from gamester.tables.event_history import DEALS_CACHED
from gamester.tables.hints import may_have_hints
from gamester.tables.json_text import json_members
from gamester.tables.live_table import LiveTable
from gamester.tables.pad_state import pad_state
from gamester.tables.presence import Viewer
from gamester.tables.room_people import people_json, to_ms
from gamester.tables.state_feed import StateFeed
from gamester.words import Words


class PageFeed(StateFeed):
    def __init__(
        self,
        live: LiveTable,
        viewer: Viewer,
        since: int | None,
        words: Words,
        invitation: Callable[[], dict[str, Any]],
    ) -> None:
        """`invitation` says how guests can reach this table, which only its server knows."""
        super().__init__(live, viewer, since)
        self._words = words
        self._invitation = invitation
        self._position = 0  # in the log, when reactions were last sent
        self._scene: tuple[int, str] = 0, ""  # a version, and its scene
        self._now = 0.0

    def restart_in(self, words: Words) -> None:
        self._words = words
        self._since, self._fresh, self._scene = None, True, (0, "")

    def next_message(self) -> str:
        table = self.live.table
        if table.pad:
            room = {"code": table.code, "invite": self._invitation()}
            state = pad_state(table, self.viewer, self._words)
            return "{" + json_members({"pad": state, "fresh": True, "room": room}) + "}"
        self._now = self.live.clock.now()
        if self._since is not None and self._since < table.taken_back:
            self._since, self._fresh = None, True  # the story is sent again, as it now stands
        if self._scene[0] != table.version:
            view = table.match and table.match.view(table.seat_of(self.viewer))
            drawn = view and plain(scene(view, self._words))
            self._scene = table.version, json_members({"scene": drawn})
        more = json_members({"story": self._story(), "fresh": self._fresh, "room": self._room()})
        text = self.live.state_json.text(self.viewer, self._since, f",{self._scene[1]},{more}")
        self._since, self._fresh, self._position = table.version, False, table.position
        return text

    def _story(self) -> list[dict[str, Any]]:
        table = self.live.table
        return [
            {
                "match": deal.match_number,
                "deal": deal.deal_number,
                "lines": plain(
                    story(deal.view(table.seat_of(self.viewer, deal)), self._words, first)
                ),
            }
            for deal, first in table.deals_since(self._since)[-DEALS_CACHED:]
        ]

    def _room(self) -> dict[str, Any]:
        live, viewer = self.live, self.viewer
        table, match, pace = live.table, live.table.match, live.table.current_pace
        return {
            "code": table.code,
            "pace": table.pace,
            "paused": table.paused,
            "waiting": table.status == "playing" and live.attended is None,
            "chances": table.chances,
            "hints": table.hints,
            "may_hint": may_have_hints(table, viewer),
            "among_bots": table.is_among_bots(viewer),
            "may_take_back": may_take_back(table, viewer),
            "party": table.rules.party,
            "changes": plain(table.rules.changes),
            "fewest": table.rules.game.players[0],
            "most": table.rules.game.players[-1],
            **people_json(live, viewer, self._now),
            "clock": self._clock(),
            "ended_ms": to_ms(self._now - table.moved_at) if match and not match.to_act else None,
            "beats": {"row": to_ms(pace.row), "hand": to_ms(pace.hand)},
            "awaited": live.schedule.awaited,
            **orders_json(table, viewer),
            "solo": bool(table.solo_player),
            "interest": interest_json(table, viewer),
            "cut": table.cut if match and match.deal_number == 1 else [],
            "history": list(table.balances),
            "points": list(table.points) if table.rules.game.scores_points else None,
            "reactions": [
                {"id": position, "member": member.id, "name": member.name, "reaction": reaction}
                for position, _, member, reaction in table.reactions
                if position > self._position and not self._fresh
            ],
            "invite": self._invitation(),
        }

    def _clock(self) -> dict[str, Any] | None:
        if not (countdown := self.live.schedule.countdown):
            return None
        kind, due, length = countdown
        return {"kind": kind, "ms": to_ms(min(length, due - self._now)), "of": to_ms(length)}
