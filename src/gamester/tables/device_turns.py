"""Who should have a device that several people play on.

Only public facts decide it: who is awaited, who has moved, and who has asked for the device.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple

from gamester.core.game import Game
from gamester.tables.members import Member
from gamester.tables.table import Table


class DeviceTurn(NamedTuple):
    member: Member
    # "look" lasts until they say that they have finished. "watch" is for a deal with no secrets,
    # whose screen stays with the last mover while others play.
    purpose: Literal["move", "look", "watch"]


def main_member(table: Table, viewer: Member) -> Member:
    """Whom a device's page is for while nobody has the device: a player, if it has one."""
    people = [each for each in viewer.device if not each.gone]
    return min(people, key=lambda each: table.seat_of(each) is None, default=viewer)


def is_passed_round(viewer: Member) -> bool:
    return any(each.passes_device for each in viewer.device)


def has_secrets(deal: Game) -> bool:
    return bool(deal.secrets)


def device_turn(
    table: Table, viewer: Member, awaited: Collection[int], looking: Collection[int]
) -> DeviceTurn | None:
    if not table.match or not table.match.to_act:
        return None
    deal = table.match.deal
    players = {
        seat: each
        for each in viewer.device
        if each.passes_device and (seat := table.seat_of(each)) is not None
    }
    # Counted from this device's last mover, so that another device's bid cannot change the turn.
    last = next((seat for seat, _ in reversed(deal.moves) if seat in players), None)
    first = deal.eldest if last is None else last + 1
    order = sorted(players, key=lambda seat: (seat - first) % deal.count)
    wanted = [seat for seat in order if seat in awaited and not players[seat].covered]
    if seats := [seat for seat in order if players[seat] in table.picked] or wanted:
        seat = seats[0]
        moves = seat in wanted and seat not in looking
        return DeviceTurn(players[seat], "move" if moves else "look")
    if has_secrets(deal) or not order:
        return None
    return DeviceTurn(players[order[0] if last is None else last], "watch")
