"""Moving a seat to another device. A seat is on one device at a time."""

from gamester.core.errors import Phrase
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.roster.access import SeatKey
from gamester.tables.roster.members import Member
from gamester.tables.roster.names import name_holders
from gamester.tables.roster.presence import Presence
from gamester.tables.timing.paces import PACES
from gamester.tables.tokens import hashed, read_code

KEY_LENGTH = 6
KEY_SECONDS = 300


def make_key(draft: Draft, caller: Member, member: Member, key: str, presence: Presence) -> None:
    """The host may do this for someone whose phone has died. The whole table is then told."""
    by_host = member not in draft.table.companions(caller)
    if by_host:
        draft.table.require_host(caller)
        has_place = member in name_holders(draft.table)
        if not has_place or not _is_absent(member, presence, draft.now):
            problem = Phrase(
                "The host can move a seat only once its player has been away {seconds} seconds.",
                seconds=round(_absence_seconds()),
            )
            raise bad_request(problem)
    draft.add("key_made", member=member.id, key=hashed(key), by_host=by_host)


def use_key(draft: Draft, typed: str, token: str, presence: Presence) -> None:
    """The host's key opens no hand: a bot finishes a deal that has secret cards."""
    table, key = draft.table, hashed(read_code(typed))
    held = table.access.keys.get(key)
    if not held or not is_usable(held, presence, draft.now):
        raise wrong_key("not_member" if table.club.name else "bad_token")
    draft.add("key_used", key=key, token=hashed(token), revokes=True)
    if held.readmits:
        draft.add("member", member=held.member.id, removed=False)
    in_a_secret_deal = (
        table.play.match and table.play.match.to_act and table.play.match.deal.secrets
    )
    if held.by_host and in_a_secret_deal and table.roster.seat_of(held.member) is not None:
        draft.add("member", member=held.member.id, covered="moved")


def wrong_key(code: str = "bad_token") -> Refusal:
    return Refusal(code, Phrase("This key is wrong, used or too old. Ask for another."))


def is_usable(key: SeatKey, presence: Presence, now: float) -> bool:
    """The host's key waits for a real absence again if the seat's owner comes back."""
    if key.by_host and not _is_absent(key.member, presence, now):
        return False
    return now - key.made_at <= KEY_SECONDS and (key.readmits or not key.member.removed)


def _absence_seconds() -> float:
    """Not by the table's own pace, which the host could shorten."""
    return PACES["relaxed"].away


def _is_absent(member: Member, presence: Presence, now: float) -> bool:
    return (
        not presence.is_here(member, now) and now >= presence.left_at(member) + _absence_seconds()
    )
