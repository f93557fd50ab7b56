"""Several people on one device: adding them, their tokens, and who has the device."""

from gamester.core.errors import Phrase
from gamester.core.names import fold
from gamester.tables.commands import seating
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request
from gamester.tables.members import Member
from gamester.tables.tokens import hashed


def add_player(draft: Draft, caller: Member, name: str) -> None:
    """They have no token until the device asks for one, so a lost reply loses no seat."""
    seating.require_lobby(draft.table)
    if not caller.is_guest:
        raise bad_request(Phrase("Join the table first."))
    for member in caller.device:
        # A kept table holds the name of someone who has left, so they cannot join anew.
        if member.gone and not member.removed and fold(member.name or "") == fold(name):
            seating.sit(draft, member, name)
            return
    seating.join(draft, name, None, device_of=caller)


def rename(draft: Draft, caller: Member, member: Member, name: str) -> None:
    seating.require_lobby(draft.table)
    require_on_device(caller, member)
    draft.add("member", member=member.id, name=seating.free_name(draft.table, name, member))


def give_token(draft: Draft, caller: Member, member: Member, token: str) -> None:
    """Each person has their own, so that one of them can move to another device."""
    require_on_device(caller, member)
    draft.add("token", member=member.id, token=hashed(token))


def pick(draft: Draft, caller: Member, member: Member) -> None:
    """Give them the device out of turn, until they move or have finished looking."""
    require_on_device(caller, member)
    table = draft.table
    if table.status != "playing" or not member.passes_device:
        raise bad_request(Phrase("That person is not playing now."))
    if member not in table.picked:
        draft.add("picked", member=member.id)


def finish_looking(draft: Draft, member: Member, number: int, deal: int) -> None:
    table = draft.table
    current = table.match and (number, deal) == (table.number, table.match.deal_number)
    if current and (member in table.yet_to_look or member in table.picked):
        draft.add("looked", member=member.id)


def require_on_device(caller: Member, member: Member) -> None:
    if not member.is_guest or not caller.is_with(member):
        raise bad_request(Phrase("That person does not play on this device."))
