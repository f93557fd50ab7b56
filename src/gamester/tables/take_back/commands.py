"""Taking a move back, and whether a page offers it."""

from gamester.core.errors import Phrase
from gamester.routing import action
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, no_help, paused, stale
from gamester.tables.roster.members import Member, Viewer
from gamester.tables.table import Table


def may_take_back(table: Table, member: Viewer) -> bool:
    allowed = table.play.status == "playing" and table.play.allows_help
    return allowed and table.roster.is_among_bots(member) and bool(table.choices.moves_before)


@action("undo")
def take_back(draft: Draft, caller: Member, version: int) -> None:
    """Back to this person's last choice in the deal. Asked twice on one version, it goes once."""
    table = draft.table
    if not table.roster.is_among_bots(caller):
        raise bad_request(Phrase("A move can be taken back only when you play bots alone."))
    if not table.play.allows_help:
        raise no_help()
    if version < table.choices.latest_version:
        raise stale()
    if not may_take_back(table, caller) or not (rules := table.orders.rules_of(caller)):
        raise bad_request(Phrase("There is no move to take back."))
    if table.settings.paused:
        raise paused()
    moves = table.choices.moves_before[-1]
    _, undone = rules.match.deal.moves[moves]
    draft.add("taken_back", seat=rules.seat, moves=moves)
    # Without the wait, a standing order or a countdown would make the same move again.
    draft.add("orders", member=caller.id, wait=True, **rules.after_take_back(undone))
