"""Saying a line, and reacting. On a shared device, `member` is who does."""

from typing import Literal

from gamester.core.errors import Phrase
from gamester.routing import action
from gamester.tables.chat.state import LINES_A_MINUTE
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, too_fast
from gamester.tables.roster.members import Member
from gamester.tables.roster.plain_text import plain_line
from gamester.tables.roster.seating import companion, require_guest

ReactionName = Literal["clap", "laugh", "wow", "groan", "think", "luck"]
LONGEST_LINE = 100
SECONDS_BETWEEN_LINES, SECONDS_BETWEEN_REACTIONS = 2, 1


@action("say")
def say(draft: Draft, caller: Member, text: str, member: int | None = None) -> None:
    chat, speaker = draft.table.chat, _speaker(draft, caller, member)
    if not chat.is_on:
        raise bad_request(Phrase("The host has switched messages off."))
    line = plain_line(text, LONGEST_LINE)
    ages = [draft.now - at for at in chat.said_at.get(speaker, ()) if draft.now - at < 60]
    if len(ages) >= LINES_A_MINUTE or (ages and ages[-1] < SECONDS_BETWEEN_LINES):
        raise too_fast()
    draft.add("said", member=speaker.id, text=line)


@action("react")
def react(draft: Draft, caller: Member, reaction: ReactionName, member: int | None = None) -> None:
    speaker = _speaker(draft, caller, member)
    for earlier in draft.table.chat.reactions:
        if earlier.member is speaker and draft.now - earlier.at < SECONDS_BETWEEN_REACTIONS:
            raise too_fast()
    draft.add("reacted", member=speaker.id, reaction=reaction)


def _speaker(draft: Draft, caller: Member, member: int | None) -> Member:
    require_guest(speaker := caller if member is None else companion(draft.table, caller, member))
    return speaker
