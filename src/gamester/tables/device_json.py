"""What a page is sent when several people play on its device.

The rest of its state is then an onlooker's. One person's part comes apart from it, and the page
shows that only once they have the device.
"""

from typing import Any

from gamester.scene import plain, scene
from gamester.tables.commands.interest import interest_json
from gamester.tables.commands.orders import orders_json
from gamester.tables.device_turns import DeviceTurn, device_turn, has_secrets, is_passed_round
from gamester.tables.hints import may_have_hints
from gamester.tables.live_table import LiveTable
from gamester.tables.presence import Viewer
from gamester.tables.table import Table
from gamester.words import Words

Json = dict[str, Any]


def device_json(live: LiveTable, viewer: Viewer, words: Words) -> Json | None:
    if not viewer or not viewer.device:
        return None
    table, schedule = live.table, live.schedule
    turn = device_turn(table, viewer, schedule.awaited, schedule.looking)
    return {
        "connected_as": viewer.id,
        "members": [each.id for each in viewer.device if not each.gone],
        "passing": is_passed_round(viewer),
        "secret": bool(table.match and has_secrets(table.match.deal)),
        "alone": table.is_on_one_device,
        "turn": turn and _turn_json(table, turn, words),
    }


def _turn_json(table: Table, turn: DeviceTurn, words: Words) -> Json:
    assert table.match
    member, seat = turn.member, table.seat_of(turn.member)
    return {
        "purpose": turn.purpose,
        "seat": seat,
        "scene": plain(scene(table.match.view(seat), words)),
        "room": {
            "you": member.id,
            "your_name": member.name,
            "may_hint": may_have_hints(table, member),
            "interest": interest_json(table, member),
            **orders_json(table, member),
        },
    }
