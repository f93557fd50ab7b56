"""What a page is sent when several people play on its device.

The rest of its state is then the public view. The current player's part comes separately, and the
page shows that only once they have the device.
"""

from collections.abc import Callable

from gamester.routing import Json
from gamester.scene import plain, scene
from gamester.tables.devices.turns import device_turn
from gamester.tables.live_table import LiveTable
from gamester.tables.roster.members import Member, Viewer
from gamester.tables.table import Table
from gamester.words import Words


def page_owners(table: Table, viewer: Viewer) -> tuple[Viewer, Viewer]:
    """Whom a page is for, which is a player if its device has one, and whose cards it shows."""
    if viewer is None or viewer not in table.devices.device_of:
        return viewer, viewer
    people = [each for each in table.companions(viewer) if not each.gone]
    member = min(people, key=lambda each: table.roster.seat_of(each) is None, default=viewer)
    return member, None if _is_passed_round(table, viewer) else member


def _is_passed_round(table: Table, viewer: Member) -> bool:
    return not table.devices.passing.isdisjoint(table.companions(viewer))


def device_json(
    live: LiveTable, viewer: Viewer, words: Words, own_json: Callable[[Member], Json]
) -> Json | None:
    """`own_json` gives the part of the room that is one player's own."""
    table, match = live.table, live.table.play.match
    if viewer is None or viewer not in table.devices.device_of:
        return None
    shown = None
    if match and (turn := device_turn(table, viewer, live.schedule.awaited, live.schedule.looking)):
        member, seat = turn.member, table.roster.seat_of(turn.member)
        shown = {
            "purpose": turn.purpose,
            "seat": seat,
            "scene": plain(scene(match.view(seat), words)),
            "room": {"you": member.id, "your_name": member.name, **own_json(member)},
        }
    return {
        "connected_as": viewer.id,
        "members": [each.id for each in table.companions(viewer) if not each.gone],
        "passing": _is_passed_round(table, viewer),
        "secret": bool(match and match.deal.secrets),
        "alone": table.devices.is_one_for_all,
        "turn": shown,
    }
