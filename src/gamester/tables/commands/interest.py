"""Showing, changing and withdrawing what one would give."""

from typing import Any

from gamester.core.errors import Phrase
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, paused, stale
from gamester.tables.interest import interest_rules_for
from gamester.tables.members import Member
from gamester.tables.table import Table


def show_interest(draft: Draft, member: Member, subject: str, amount: int) -> None:
    """An amount of 0 withdraws it. `subject` is what they were looking at, which may have gone."""
    table = draft.table
    now, seat = interest_json(table, member), table.seat_of(member)
    if not now or now["subject"] != subject or seat is None:
        raise stale()
    if table.paused:
        raise paused()
    if not now["most"]:
        raise bad_request(Phrase("You cannot ask for that card now."))
    if not 0 <= amount <= now["most"]:
        raise bad_request(Phrase("You can show from 1 to {most}.", most=now["most"]))
    if amount != next((each["amount"] for each in now["shown"] if each["seat"] == seat), 0):
        draft.add("interest", seat=seat, subject=subject, amount=amount)


def interest_json(table: Table, member: Member | None) -> dict[str, Any] | None:
    """For a page: what may be wanted, the most that this person may show, and what all have."""
    match, seat = table.match, table.seat_of(member)
    if not match or table.pace == "instant" or table.has_seeded_bots:
        return None
    rules, deal = interest_rules_for(match.setup.game), match.deal
    if not (subject := rules.subject(deal)):
        return None
    standing = sorted(rules.standing(deal, table.interests).items(), key=lambda i: -i[1].amount)
    return {
        "subject": subject,
        "most": 0 if seat is None else rules.most(deal, seat),
        "shown": [{"seat": each, "amount": interest.amount} for each, interest in standing],
    }
