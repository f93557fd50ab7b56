"""Reactions, such as a clap, that a person shows to the table."""

from typing import Literal

from gamester.core.errors import Phrase
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, too_fast
from gamester.tables.members import Member

ReactionName = Literal["clap", "laugh", "wow", "groan", "think", "luck"]
SECONDS_BETWEEN_REACTIONS = 1


def react(draft: Draft, member: Member, reaction: ReactionName) -> None:
    if not member.is_guest:
        raise bad_request(Phrase("Join the table first."))
    for earlier in draft.table.reactions:
        if earlier.member is member and draft.now - earlier.at < SECONDS_BETWEEN_REACTIONS:
            raise too_fast()
    draft.add("reacted", member=member.id, reaction=reaction)
