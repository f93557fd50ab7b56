"""What a page is sent about the table's clocks, and whom it waits for."""

from gamester.routing import Json
from gamester.tables.live_table import LiveTable
from gamester.tables.timing.pacing import current_pace


def to_ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))


def timing_json(live: LiveTable, now: float) -> Json:
    play, schedule, pace, clock = live.table.play, live.schedule, current_pace(live.table), None
    if schedule.countdown:
        kind, due, length = schedule.countdown
        clock = {"kind": kind, "ms": to_ms(min(length, due - now)), "of": to_ms(length)}
    since_move = live.table.settings.seconds_unpaused(play.moved_at, now)
    return {
        "waiting": play.status == "playing" and live.attended is None,
        "clock": clock,
        "ended_ms": to_ms(since_move) if play.match and not play.match.to_act else None,
        "beats": {"row": to_ms(pace.row), "hand": to_ms(pace.hand)},
        "awaited": schedule.awaited,
        "looking": schedule.looking,
        "solo": bool(live.table.orders.solo_player),
    }
