"""What pages are told on top of the public state: the scene, the story and the room.

None of this is promised to other programs.
"""

import json
import zlib
from typing import Any, Literal

from starlette.websockets import WebSocket

from gamester.families.runs.scene import nine_is_optional
from gamester.games._runs import NINE, Runs
from gamester.scene import plain, scene, story
from gamester.server.network import is_from_this_machine
from gamester.server.routes.dependencies import network_of
from gamester.server.routes.schemas import Hello
from gamester.server.routes.sockets import Feed
from gamester.server.shortcuts import Outlet
from gamester.tables.event_history import KEPT_WHOLE
from gamester.tables.hints import may_have_hints, may_take_back
from gamester.tables.members import Member
from gamester.tables.paces import PACES
from gamester.tables.state_json import inner
from gamester.words import words_in


class PageMessage(Hello):
    lang: Literal["en", "ru"] | None = None
    ping: int | None = None


class PageFeed(Feed):
    def __init__(self, socket: WebSocket, outlet: Outlet | None = None) -> None:
        super().__init__(socket, outlet)
        self._local = is_from_this_machine(socket)
        self._position = 0  # in the log, when reactions were last sent
        self._drawn: tuple[int, str] = 0, ""  # a version, and its scene
        self._now = 0.0

    def greet(self, message: str | bytes) -> PageMessage:
        said = PageMessage.model_validate_json(message)
        if said.lang:
            self.words = words_in(said.lang)
        return said

    async def hear(self, message: str | bytes) -> None:
        said = self.greet(message)
        if said.ping is not None:
            await self.send(json.dumps({"pong": said.ping}))
        if said.lang:
            self.since, self.fresh, self._drawn = None, True, (0, "")
            self.notice()

    def news(self) -> str:
        table = self.live.table
        self._now = self.live.clock.now()
        if self.since is not None and self.since < table.taken_back:
            self.since, self.fresh = None, True  # the story is told again, as it now stands
        if self._drawn[0] != table.version:
            view = table.match and table.match.view(table.seat_of(self.viewer))
            self._drawn = table.version, inner({"scene": view and plain(scene(view, self.words))})
        more = inner({"story": self._story(), "fresh": self.fresh, "room": self._room()})
        self._position = table.position
        return self.live.states.text(self.viewer, self.since, f",{self._drawn[1]},{more}")

    def _story(self) -> list[dict[str, Any]]:
        table = self.live.table
        return [
            {
                "match": chapter.match_number,
                "deal": chapter.deal_number,
                "lines": plain(
                    story(chapter.view(table.seat_of(self.viewer, chapter)), self.words, first)
                ),
            }
            for chapter, first in table.news(self.since)[-KEPT_WHOLE:]
        ]

    def _room(self) -> dict[str, Any]:
        live, viewer = self.live, self.viewer
        table, match, pace = live.table, live.table.match, PACES[live.table.pace]
        watchers = [m for m in table.members if m.is_guest and table.seat_of(m) is None]
        sockets = live.presence.sockets.items()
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
            "changes": table.rules.changes,
            "fewest": table.rules.game.players[0],
            "most": table.rules.game.players[-1],
            "you": viewer and viewer.id,
            "host": table.host.id,
            "seats": [self._member(member) for member in table.seats],
            "watchers": [self._member(member) for member in watchers],
            "onlookers": sum(count for who, count in sockets if not (who and who.is_guest)),
            "clock": self._clock(),
            "beats": {"row": _ms(pace.row), "hand": _ms(pace.hand)},
            "awaited": live.schedule.awaited,
            "orders": viewer and {"keep": viewer.keep, "turn": viewer.turn, "nine": viewer.nine},
            "may_arm": self._may_arm(),
            "has_key": any(owner is viewer for owner, _ in table.keys.values()),
            "cut": table.cut if match and match.deal_number == 1 else [],
            "history": list(table.balances),
            "points": list(table.points) if table.rules.game.scores_points else None,
            "evening": self._evening(),
            "reactions": [
                {"id": position, "member": member.id, "name": member.name, "reaction": reaction}
                for position, _, member, reaction in table.reactions
                if position > self._position and not self.fresh
            ],
            "invite": self._invite(),
        }

    def _member(self, member: Member) -> dict[str, Any]:
        cover = self.live.schedule.covers.get(member)
        return {
            "id": member.id,
            "name": member.name,
            "bot": member.bot,
            "present": bool(member.bot) or self.live.presence.is_here(member, self._now),
            "ready": member in self.live.table.ready,
            "wants_seat": member.wants_seat,
            "covered": member.covered,
            "cover_ms": cover and _ms(cover - self._now),
        }

    def _clock(self) -> dict[str, Any] | None:
        if not (countdown := self.live.schedule.countdown):
            return None
        kind, due, length = countdown
        return {"kind": kind, "ms": _ms(min(length, due - self._now)), "of": _ms(length)}

    def _may_arm(self) -> bool:
        table = self.live.table
        match, seat = table.match, table.seat_of(self.viewer)
        if not match or seat is None or not match.to_act or table.pace == "instant":
            return False
        view = match.view(seat)
        return isinstance(match.deal, Runs) and nine_is_optional(view) and NINE in view.hand

    def _evening(self) -> list[dict[str, Any]]:
        played = [member for member in self.live.table.members if member.matches]
        return [
            {"id": m.id, "name": m.name, "chips": m.chips, "wins": m.wins, "matches": m.matches}
            for m in sorted(played, key=lambda member: (-member.chips, -member.wins))
        ]

    def _invite(self) -> dict[str, Any]:
        network, code = network_of(self.socket), self.live.table.code
        url = network.invitation(code)
        may_open = self._local and (not url or network.base_url != network.public_url)
        return {
            "url": url,
            "qr": url and f"{network.prefix}/ui/tables/{code}/qr.svg?v={zlib.crc32(url.encode())}",
            "may_open": may_open,
            "addresses": network.addresses if may_open else [],
            "address": network.address,
        }


def _ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))
