"""Moving a seat to another device. A seat is on one device at a time."""

from gamester.core.errors import Phrase
from gamester.tables.commands.hosting import require_host, require_regular
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.members import Member
from gamester.tables.paces import PACES
from gamester.tables.presence import Presence
from gamester.tables.table import SeatKey, Table
from gamester.tables.tokens import hashed, read_code

KEY_LENGTH = 6
KEY_SECONDS = 300


def token_owner(table: Table, token_hash: str) -> Member:
    if member := table.tokens.get(token_hash):
        return member
    if not (key := table.revoked.get(token_hash)):
        problem = Phrase("This needs the token of someone at this table.")
    elif key.by_host:
        problem = Phrase("The host has moved your seat to another device.")
    else:
        problem = Phrase("Your seat has moved to another device.")
    raise Refusal("bad_token", problem)


def make_key(
    draft: Draft, caller: Member, member: Member, key: str, presence: Presence, *, local: bool
) -> None:
    """The host may do this for someone whose phone has died. The whole table is then told."""
    by_host = not caller.is_with(member)
    if by_host:
        require_host(draft.table, caller)
        require_regular(draft.table, caller, local=local)
        has_place = member in draft.table.name_holders()
        if not has_place or not _is_absent(member, presence, draft.now):
            problem = Phrase(
                "The host can move a seat only once its player has been away {seconds} seconds.",
                seconds=round(_absence_seconds()),
            )
            raise bad_request(problem)
    draft.add("key_made", member=member.id, key=hashed(key), by_host=by_host)


def use_key(draft: Draft, typed: str, token: str, presence: Presence) -> None:
    key = hashed(read_code(typed))
    held = draft.table.keys.get(key)
    if not held or not is_usable(held, presence, draft.now):
        raise Refusal("bad_token", Phrase("This key is wrong, used or too old. Ask for another."))
    draft.add("key_used", key=key, token=hashed(token), revokes=True)


def is_usable(key: SeatKey, presence: Presence, now: float) -> bool:
    """The host's key waits for a real absence again if the seat's owner comes back."""
    if key.by_host and not _is_absent(key.member, presence, now):
        return False
    return now - key.made_at <= KEY_SECONDS


def _absence_seconds() -> float:
    """Not by the table's own pace, which the host could shorten."""
    return PACES["relaxed"].away


def _is_absent(member: Member, presence: Presence, now: float) -> bool:
    return (
        not presence.is_here(member, now) and now >= presence.left_at(member) + _absence_seconds()
    )
