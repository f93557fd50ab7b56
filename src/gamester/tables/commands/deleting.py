"""Deleting a table or a score pad."""

from gamester.core.errors import Phrase
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.log import EXPIRED
from gamester.tables.members import Member
from gamester.tables.table import Table


def is_maker(table: Table, member: Member | None) -> bool:
    return bool(member and table.maker and member.is_with(table.maker))


def delete(draft: Draft, caller: Member) -> None:
    if not is_maker(draft.table, caller):
        raise Refusal("not_host", Phrase("Only whoever made this can delete it."))
    if draft.table.name:
        raise bad_request(Phrase("This table is kept. Let it go before you delete it."))
    draft.add(EXPIRED)
