"""What a page is sent about the people at its table."""

from typing import Any

from gamester.tables.commands.seat_transfer import is_usable
from gamester.tables.live_table import LiveTable
from gamester.tables.members import Member
from gamester.tables.presence import Viewer
from gamester.tables.standings import ranked
from gamester.tables.table import Table

Json = dict[str, Any]


def viewer_json(viewer: Viewer) -> Json:
    return {
        "you": viewer and viewer.id,
        "your_name": viewer and viewer.name,
        "gone": viewer and _why_gone(viewer),
    }


def people_json(live: LiveTable, now: float) -> Json:
    """The same for every viewer."""
    table = live.table
    watchers = [
        member
        for member in table.members
        if member.is_guest and table.seat_of(member) is None
        if not member.absent or live.presence.is_here(member, now) or _host_key(live, member, now)
    ]
    return {
        "name": table.name,
        "finished": table.standings.finished,
        "host": table.host.id,
        "seats": [_member_json(live, member, now) for member in table.seats],
        "watchers": [_member_json(live, member, now) for member in watchers],
        "evening": evening_totals(table, "chips", "wins", "matches"),
    }


def to_ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))


def _member_json(live: LiveTable, member: Member, now: float) -> Json:
    cover = live.schedule.covers.get(member)
    return {
        "id": member.id,
        "name": member.name,
        "bot": member.bot,
        "program": member.program,
        "present": bool(member.bot) or live.presence.is_here(member, now),
        "ready": member in live.table.ready,
        "wants_seat": member.wants_seat,
        "gone": _why_gone(member),
        "covered": member.covered,
        "cover_ms": cover and to_ms(cover - now),
        "host_key": _host_key(live, member, now),
    }


def _why_gone(member: Member) -> str | None:
    if not member.gone:
        return None
    return "removed" if member.removed else "left"


def _host_key(live: LiveTable, member: Member, now: float) -> str | None:
    for key in live.table.keys.values():
        if key.member is member and key.by_host and is_usable(key, live.presence, now):
            return "made"
    return "used" if member.moved_by_host else None


def evening_totals(table: Table, *columns: str) -> list[Json]:
    """A table that is not kept has only the one evening."""
    standings = table.standings
    return ranked(standings.latest.totals if table.name else standings.overall, *columns)
