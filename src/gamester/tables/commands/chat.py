"""A short line that a person says to the table."""

from gamester.core.errors import Phrase
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, too_fast
from gamester.tables.members import LINES_A_MINUTE, Member
from gamester.tables.plain_text import plain_line

LONGEST_LINE = 100
SECONDS_BETWEEN_LINES = 2


def say(draft: Draft, member: Member, typed: str) -> None:
    if not member.is_guest:
        raise bad_request(Phrase("Join the table first."))
    if not draft.table.chat:
        raise bad_request(Phrase("The host has switched messages off."))
    text = plain_line(typed, LONGEST_LINE)
    ages = [draft.now - at for at in member.said_at if draft.now - at < 60]
    if len(ages) >= LINES_A_MINUTE or (ages and ages[-1] < SECONDS_BETWEEN_LINES):
        raise too_fast()
    draft.add("said", member=member.id, text=text)
