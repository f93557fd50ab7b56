"""Who should have a device that several people play on.

Only public facts decide it: who is awaited, who has moved, and who has asked for the device.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple

from gamester.tables.roster.members import Member
from gamester.tables.table import Table


class DeviceTurn(NamedTuple):
    member: Member
    # "look" lasts until they say that they have finished. "watch" is for a deal with no secrets,
    # whose screen stays with the last mover while others play.
    purpose: Literal["move", "look", "watch"]


def device_turn(
    table: Table, viewer: Member, awaited: Collection[int], looking: Collection[int]
) -> DeviceTurn | None:
    if not table.play.match or not table.play.match.to_act:
        return None
    deal = table.play.match.deal
    players = {
        seat: each
        for each in table.companions(viewer)
        if each in table.devices.passing and (seat := table.roster.seat_of(each)) is not None
    }
    # Counted from this device's last mover, so that another device's bid cannot change the turn.
    last = next((seat for seat, _ in reversed(deal.moves) if seat in players), None)
    first = deal.eldest if last is None else last + 1
    order = sorted(players, key=lambda seat: (seat - first) % deal.count)
    wanted = [seat for seat in order if seat in awaited and not players[seat].covered]
    if seats := [seat for seat in order if players[seat] in table.devices.picked] or wanted:
        seat = seats[0]
        moves = seat in wanted and seat not in looking
        return DeviceTurn(players[seat], "move" if moves else "look")
    if deal.secrets or not order:
        return None
    return DeviceTurn(players[order[0] if last is None else last], "watch")
