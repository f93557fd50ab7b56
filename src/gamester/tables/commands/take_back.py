"""Taking a move back, for someone who plays bots alone."""

from gamester.core.errors import Phrase
from gamester.tables.auto_moves import is_armed_play
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, no_help, paused, stale
from gamester.tables.members import Member
from gamester.tables.table import Table


def may_take_back(table: Table, member: Member | None) -> bool:
    allowed = table.status == "playing" and table.allows_help and table.is_among_bots(member)
    return allowed and bool(table.undo.choices)


def take_back(draft: Draft, member: Member, version: int) -> None:
    """Back to this person's last choice in the deal. Asked twice on one version, it goes once."""
    table = draft.table
    if not table.is_among_bots(member):
        raise bad_request(Phrase("A move can be taken back only when you play bots alone."))
    if not table.allows_help:
        raise no_help()
    if version < table.chosen:
        raise stale()
    if not may_take_back(table, member):
        raise bad_request(Phrase("There is no move to take back."))
    if table.paused:
        raise paused()
    moves = table.undo.choices[-1]
    draft.add("taken_back", seat=table.seat_of(member), moves=moves)
    # Without the wait, a standing order or a countdown would make the same move again.
    draft.add("orders", member=member.id, nine=_nine_order_after(table, member, moves), wait=True)


def _nine_order_after(table: Table, member: Member, moves: int) -> str:
    """The order stands, unless it has played the very card that is being taken back."""
    assert table.match
    _, undone = table.match.deal.moves[moves]
    return "auto" if is_armed_play(table.match, member, undone) else member.nine
