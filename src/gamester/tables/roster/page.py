"""What a page is sent about the people at its table."""

from gamester.routing import Json
from gamester.tables.avatars.moods import bot_moods
from gamester.tables.live_table import LiveTable
from gamester.tables.prepared.preparation import is_practice
from gamester.tables.roster.members import Member, Viewer
from gamester.tables.roster.seat_keys import is_usable
from gamester.tables.timing.page import to_ms


def viewer_json(viewer: Viewer) -> Json:
    return {
        "you": viewer and viewer.id,
        "your_name": viewer and viewer.name,
        "gone": viewer and _why_gone(viewer),
    }


def people_json(live: LiveTable, now: float) -> Json:
    """The same for every viewer."""
    roster = live.table.roster
    watchers = [
        member
        for member in roster.members
        if member.is_guest and roster.seat_of(member) is None and member.covered != "moved"
        if not member.absent or live.presence.is_here(member, now) or _host_key(live, member, now)
    ]
    return {
        "host": roster.host.id,
        "seats": [_member_json(live, member, now) for member in roster.seats],
        "moods": bot_moods(live.table),
        "watchers": [_member_json(live, member, now) for member in watchers],
    }


def _member_json(live: LiveTable, member: Member, now: float) -> Json:
    cover = None if is_practice(live.table.play.prepared) else live.schedule.covers.get(member)
    return {
        "id": member.id,
        "name": member.name,
        "avatar": live.table.avatars.of(member)._asdict(),
        "bot": member.bot,
        "program": member.program,
        "present": bool(member.bot) or live.presence.is_here(member, now),
        "ready": member in live.table.play.ready,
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
    for key in live.table.access.keys.values():
        if key.member is member and key.by_host and is_usable(key, live.presence, now):
            return "made"
    return "used" if member in live.table.access.moved_by_host else None
