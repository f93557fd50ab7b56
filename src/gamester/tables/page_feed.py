"""What a page is sent on top of the public state: the scene, the story and the room.

None of this is promised to other programs.
"""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from gamester.core.view import View
from gamester.scene import plain, scene, story_lines
from gamester.tables.commands.deleting import is_maker
from gamester.tables.commands.interest import interest_json
from gamester.tables.commands.orders import orders_json
from gamester.tables.commands.take_back import may_take_back
from gamester.tables.device_json import device_json
from gamester.tables.device_turns import is_passed_round, main_member
from gamester.tables.hints import may_have_hints
from gamester.tables.json_text import json_members, to_json
from gamester.tables.live_table import LiveTable
from gamester.tables.outcome import outcome_json
from gamester.tables.pad_state import pad_state
from gamester.tables.presence import Viewer
from gamester.tables.room_people import people_json, to_ms, viewer_json
from gamester.tables.state_feed import StateFeed
from gamester.words import Words

MOST_EVENTS_AT_ONCE = 300  # a longer story is written in steps


class _DealToTell(NamedTuple):
    match_number: int
    view: View
    first: int  # of its events


class PageFeed(StateFeed):
    shows_pads = True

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
        self._position = 0  # in the log, when reactions and lines were last sent
        self._now = 0.0
        # Whom the page is for, and whose cards it shows. On a shared device, not `viewer`.
        self._member = self._card_owner = viewer

    def restart_in(self, words: Words) -> None:
        self._words = words
        self._since, self._fresh = None, True

    def next_text(self) -> str | Iterator[str]:
        table = self.live.table
        if table.pad:
            room = {"code": table.code, "invite": self._invitation()}
            state = pad_state(table, self.viewer, self._words)
            return "{" + json_members({"pad": state, "fresh": True, "room": room}) + "}"
        self._now = self.live.clock.now()
        if self.viewer and self.viewer.device:
            self._member = main_member(table, self.viewer)
            self._card_owner = None if is_passed_round(self.viewer) else self._member
        if self._since is not None and self._since < table.taken_back:
            self._since, self._fresh = None, True  # the story is sent again, as it now stands
        if self._since is not None:  # a page has no use for the events of old deals
            self._since = max(self._since, table.history.cached_after)
        since, deals = self._since, self._deals_to_tell()
        rest = f',{self._scene_json()},"fresh":{to_json(self._fresh)},"room":{self._room_json()}'
        more = chain([rest, ',"story":['], self._story_json(deals), ["]"])
        self._since, self._fresh, self._position = table.version, False, table.position
        events = sum(len(deal.view.events) - deal.first for deal in deals)
        if events > MOST_EVENTS_AT_ONCE:
            return self.live.state_json.pieces(self._card_owner, since, more)
        return self.live.state_json.text(self._card_owner, since, "".join(more))

    def _scene_json(self) -> str:
        table, words = self.live.table, self._words
        seat = table.seat_of(self._card_owner)

        def write() -> str:
            drawn = table.match and plain(scene(table.match.view(seat), words))
            return json_members({"scene": drawn})

        return self.live.page_texts.text(("scene", seat, words.language), table.version, write)

    def _deals_to_tell(self) -> list[_DealToTell]:
        table = self.live.table
        return [
            _DealToTell(deal.match_number, deal.view(table.seat_of(self._card_owner, deal)), first)
            for deal, first in table.deals_since(self._since)
        ]

    def _story_json(self, deals: list[_DealToTell]) -> Iterator[str]:
        table, words = self.live.table, self._words
        name = "story", table.seat_of(self._card_owner), words.language, self._since is None
        stamp = table.version, self._since, [deal.view.seat for deal in deals]
        return self.live.page_texts.pieces(name, stamp, _story_pieces(deals, words))

    def _room_json(self) -> str:
        live, table, now = self.live, self.live.table, self._now

        def write() -> str:
            points = list(table.points) if table.rules.game.scores_points else None
            charts = {"history": list(table.balances), "points": points}
            return json_members(people_json(live, now) | charts)

        # Each change brings a new schedule. The times in this part may be 0.1 s old.
        stamp = table.position, live.schedule, int(now * 10)
        return f"{{{json_members(self._room())},{live.page_texts.text('room', stamp, write)}}}"

    def _room(self) -> dict[str, Any]:
        live, viewer = self.live, self._card_owner
        table, match, pace = live.table, live.table.match, live.table.current_pace
        return {
            "code": table.code,
            "pace": table.pace,
            "paused": table.paused,
            "waiting": table.status == "playing" and live.attended is None,
            "chances": table.chances,
            "hints": table.hints,
            "allows_help": table.allows_help,
            "locked": bool(table.prepared and table.prepared.locked),
            "purpose": table.prepared.purpose if table.prepared else "",
            "is_maker": is_maker(table, self.viewer),
            "outcome": outcome_json(table, viewer),
            "may_hint": may_have_hints(table, viewer),
            "among_bots": table.is_among_bots(viewer),
            "may_take_back": may_take_back(table, viewer),
            "party": table.rules.party,
            "changes": plain(table.rules.changes),
            "fewest": table.rules.game.players[0],
            "most": table.rules.game.players[-1],
            **viewer_json(self._member),
            "device": device_json(live, self.viewer, self._words),
            "clock": self._clock(),
            "ended_ms": to_ms(self._now - table.moved_at) if match and not match.to_act else None,
            "beats": {"row": to_ms(pace.row), "hand": to_ms(pace.hand)},
            "awaited": live.schedule.awaited,
            "looking": live.schedule.looking,
            **orders_json(table, viewer),
            "solo": bool(table.solo_player),
            "interest": interest_json(table, viewer),
            "cut": table.cut if match and match.deal_number == 1 else [],
            "reactions": [
                {"id": position, "member": member.id, "name": member.name, "reaction": reaction}
                for position, _, member, reaction in table.reactions
                if position > self._position and not self._fresh
            ],
            "chat": table.chat,
            "lines": [
                {"id": position, "member": member.id, "name": member.name, "text": text}
                for position, member, text in table.lines
                if position > self._position and not self._fresh
            ],
            "invite": self._invitation(),
        }

    def _clock(self) -> dict[str, Any] | None:
        if not (countdown := self.live.schedule.countdown):
            return None
        kind, due, length = countdown
        return {"kind": kind, "ms": to_ms(min(length, due - self._now)), "of": to_ms(length)}


def _story_pieces(deals: list[_DealToTell], words: Words) -> Iterator[str]:
    for place, (match, view, first) in enumerate(deals):
        yield f'{"," if place else ""}{{"match":{match},"deal":{view.deal_number},"lines":['
        for number, line in enumerate(story_lines(view, words, first)):
            yield ("," if number else "") + to_json(plain(line))
        yield "]}"
