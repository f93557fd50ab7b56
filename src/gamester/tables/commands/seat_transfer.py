"""Moving a seat to another device."""

from gamester.core.errors import Phrase
from gamester.tables.commands.seating import require_host
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.members import Member
from gamester.tables.tokens import hashed, read_code

KEY_LENGTH = 6
KEY_SECONDS = 300


def make_key(draft: Draft, caller: Member, member: Member, key: str, *, present: bool) -> None:
    """The host may do this for someone whose phone has died, but not while they are here."""
    if caller is not member:
        require_host(draft.table, caller)
        if present or not member.is_guest:
            raise bad_request(Phrase("The host can move a seat only for a person who is away."))
    draft.add("key_made", member=member.id, key=hashed(key))


def use_key(draft: Draft, typed: str, token: str) -> None:
    key = hashed(read_code(typed))
    held = draft.table.keys.get(key)
    if not held or draft.now - held.made_at > KEY_SECONDS:
        raise Refusal("bad_token", Phrase("This key is wrong, used or too old. Ask for another."))
    draft.add("key_used", key=key, token=hashed(token))
