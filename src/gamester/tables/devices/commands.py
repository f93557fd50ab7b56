"""Adding people to a device, their tokens, and who has the device."""

from gamester.core.errors import Phrase
from gamester.core.names import fold
from gamester.routing import JOIN, Json, action
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request
from gamester.tables.roster import seating
from gamester.tables.roster.members import Member
from gamester.tables.roster.presence import Presence
from gamester.tables.tokens import hashed, new_token


@action("add-player", kind=JOIN)
def add_player(draft: Draft, caller: Member, name: str) -> None:
    """They have no token until the device asks for one, so a lost reply loses no seat."""
    seating.require_lobby(draft.table)
    seating.require_guest(caller)
    for member in draft.table.companions(caller):
        # A kept table holds the name of someone who has left, so they cannot join anew.
        if member.gone and not member.removed and fold(member.name or "") == fold(name):
            seating.sit(draft, member, name)
            return
    seating.join(draft, name, None, device_of=caller.id)


@action("token")
def give_token(draft: Draft, caller: Member, member: int) -> Json:
    """Each person has their own, so that one of them can move to another device."""
    token = new_token()
    seating.companion(draft.table, caller, member)
    draft.add("token", member=member, token=hashed(token))
    return {"token": token}


@action("pick")
def pick(draft: Draft, caller: Member, member: int) -> None:
    """Give them the device out of turn, until they move or have finished looking."""
    table, picked = draft.table, seating.companion(draft.table, caller, member)
    if table.play.status != "playing" or picked not in table.devices.passing:
        raise bad_request(Phrase("That person is not playing now."))
    if picked not in table.devices.picked:
        draft.add("picked", member=member)


@action("looked")
def finish_looking(draft: Draft, caller: Member, match: int, deal: int) -> None:
    devices = draft.table.devices
    if draft.table.play.is_at(match, deal) and caller in (*devices.yet_to_look, *devices.picked):
        draft.add("looked", member=caller.id)


def cover_device(draft: Draft, member: Member, presence: Presence) -> None:
    """Nobody is minding this member's device, so bots play for everyone on it."""
    for each in draft.table.companions(member):
        if each in draft.table.roster.seats:
            seating.cover(draft, each.id, presence)


@action("all-back")
def come_back_together(draft: Draft, caller: Member) -> None:
    for each in draft.table.companions(caller):
        seating.come_back(draft, each)
