"""What a page is sent on top of the public state: the scene, the story and the room.

The room has a share from each feature. None of this is promised to other programs.
"""

from collections.abc import AsyncIterator, Callable, Iterator
from itertools import chain
from typing import NamedTuple

from gamester.core.view import View
from gamester.routing import Json
from gamester.scene import plain, scene, story_lines
from gamester.tables.club.left_match import left_at
from gamester.tables.devices.page import device_json, page_owners
from gamester.tables.ending.page import ending_json
from gamester.tables.hints.search import may_have_hints
from gamester.tables.json_text import json_members, to_json
from gamester.tables.live_table import LiveTable
from gamester.tables.orders.commands import orders_json
from gamester.tables.play.last_bill import last_bill_json
from gamester.tables.play.page import play_json
from gamester.tables.roster.members import Viewer
from gamester.tables.roster.page import people_json, viewer_json
from gamester.tables.standings.page import evening_json, match_json
from gamester.tables.take_back.commands import may_take_back
from gamester.tables.teaching.page import teaching_json
from gamester.tables.timing.page import timing_json
from gamester.tables.wire.state_feed import StateFeed
from gamester.words import Words

MOST_EVENTS_AT_ONCE = 300  # a longer story is written in steps


class _DealToTell(NamedTuple):
    match_number: int
    view: View
    first: int  # of its events


class PageFeed(StateFeed):
    def __init__(
        self, live: LiveTable, viewer: Viewer, since: int | None, invitation: Callable[[], Json]
    ) -> None:
        """`invitation` says how guests can reach this table, which only its server knows."""
        super().__init__(live, viewer, since)
        self._invitation = invitation
        self._position = 0  # in the log, at the last message
        # Whom the page is for, and whose cards it shows. On a shared device, not `viewer`.
        self._member = self._card_owner = viewer

    def next_text(self, words: Words) -> str | AsyncIterator[str]:
        table, cursor = self.live.table, self.live.table.cursor
        self._member, self._card_owner = page_owners(table, self.viewer)
        if self._since is not None and self._since < table.choices.taken_back_version:
            self.restart()  # the story is sent again, as it now stands
        if self._since is not None:  # a page has no use for the events of old deals
            self._since = max(self._since, table.play.history.cached_after)
        since, deals = self._since, self._deals_to_tell()
        rest = f',{self._scene_json(words)},"fresh":{to_json(self._fresh)}'
        rest += f',"room":{self._room_json(words)},"story":['
        more = chain([rest], self._story_json(deals, words), ["]"])
        self._since, self._fresh, self._position = cursor.version, False, cursor.position
        if sum(len(deal.view.events) - deal.first for deal in deals) > MOST_EVENTS_AT_ONCE:
            head, events = self.live.state_json.ends(self._card_owner, since)
            return self.live.turns.texts(chain([head, events, "]"], more, ["}"]))
        return self.live.state_json.text(self._card_owner, since, "".join(more))

    def _room_json(self, words: Words) -> str:
        live, table, now = self.live, self.live.table, self.live.clock.now()
        viewer = self._card_owner

        def for_everyone() -> str:
            names = {"code": table.code, "name": table.club.name, "left_at": left_at(table, now)}
            return json_members(names | people_json(live, now) | match_json(table))

        own = {
            **viewer_json(self._member),
            **self._own_json(viewer),
            **play_json(table, viewer),
            **timing_json(live, now),
            **table.voting.page_json(),
            **table.chat.page_json(table.cursor.position if self._fresh else self._position),
            **ending_json(table, now, words),
            "among_bots": table.roster.is_among_bots(viewer),
            "may_take_back": may_take_back(table, viewer),
            "is_maker": table.is_maker(self.viewer),
            "device": device_json(live, self.viewer, words, self._own_json),
            "teaching": teaching_json(live, self._member, now),
            "invite": self._invitation(),
        }
        # Each change brings a new schedule. The times in the shared part may be 0.1 s old.
        stamp = table.cursor.position, live.schedule, int(now * 10)
        shared = live.page_texts.text("room", stamp, for_everyone)
        evening = live.page_texts.text(
            ("evening", words.language),
            table.standings.revision,
            lambda: json_members(evening_json(table, words)),
        )
        return f"{{{json_members(own)},{shared},{evening},{self._last_bill_json(words)}}}"

    def _own_json(self, member: Viewer) -> Json:
        """What goes with a player's hand."""
        table = self.live.table
        return {
            "may_hint": may_have_hints(table, member),
            **orders_json(table, member),
            **table.family.page_json(table.roster.seat_of(member)),
        }

    def _scene_json(self, words: Words) -> str:
        table, match = self.live.table, self.live.table.play.match
        seat = table.roster.seat_of(self._card_owner)

        def write() -> str:
            return json_members({"scene": match and plain(scene(match.view(seat), words))})

        name = "scene", seat, words.language
        return self.live.page_texts.text(name, table.cursor.version, write)

    def _last_bill_json(self, words: Words) -> str:
        table = self.live.table
        seat = table.roster.seat_of(self._card_owner)
        name, lazy = ("last bill", seat, words.language), last_bill_json(table.play, seat, words)
        return '"last_bill":' + "".join(
            self.live.page_texts.pieces(name, table.cursor.version, lazy)
        )

    def _deals_to_tell(self) -> list[_DealToTell]:
        table, owner = self.live.table, self._card_owner
        return [
            _DealToTell(
                deal.match_number, deal.view(table.roster.seat_of(owner, deal.seats)), first
            )
            for deal, first in table.play.deals_since(self._since)
        ]

    def _story_json(self, deals: list[_DealToTell], words: Words) -> Iterator[str]:
        table = self.live.table
        name = "story", table.roster.seat_of(self._card_owner), words.language, self._since is None
        stamp = table.cursor.version, self._since, [deal.view.seat for deal in deals]
        return self.live.page_texts.pieces(name, stamp, _story_pieces(deals, words))


def _story_pieces(deals: list[_DealToTell], words: Words) -> Iterator[str]:
    for place, (match, view, first) in enumerate(deals):
        yield f'{"," if place else ""}{{"match":{match},"deal":{view.deal_number},"lines":['
        for number, line in enumerate(story_lines(view, words, first)):
            yield ("," if number else "") + to_json(plain(line))
        yield "]}"
