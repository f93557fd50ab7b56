"""The host's commands about matches, and a player's word that they are ready."""

from gamester.core.errors import Phrase
from gamester.routing import Json, action
from gamester.tables.club.left_match import refuse_if_left
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request
from gamester.tables.log.draft import given
from gamester.tables.roster import seating
from gamester.tables.roster.members import Member
from gamester.tables.table import Table
from gamester.tables.timing.paces import PaceName


@action("rules", "host")
def change_rules(
    draft: Draft,
    game: str | None = None,
    reading: str | None = None,
    options: Json | None = None,
    party: bool | None = None,
) -> None:
    seating.require_lobby(draft.table)
    seating.change_rules(draft, draft.table.settings.rules.amended(game, reading, options, party))


@action("settings", "host")
def change_settings(
    draft: Draft,
    pace: PaceName | None = None,
    chances: bool | None = None,
    hints: bool | None = None,
    paused: bool | None = None,
    chat: bool | None = None,
) -> None:
    # A new pace or a pause restarts the clocks, which only the choice to go on may do.
    if paused or (pace and paused is None):
        refuse_if_left(draft.table, draft.now)
    draft.add(
        "settings", **given(pace=pace, chances=chances, hints=hints, paused=paused, chat=chat)
    )


@action("close", "host")
def close(draft: Draft, match: int) -> None:
    if is_current(draft.table, match) and draft.table.play.status == "playing":
        draft.add("closed")


@action("next", "host")
def return_to_lobby(
    draft: Draft,
    match: int,
    game: str | None = None,
    reading: str | None = None,
    options: Json | None = None,
) -> None:
    if not is_current(draft.table, match):
        return
    if draft.table.play.status != "over":
        raise bad_request(Phrase("This match is not over. Finish it or close it first."))
    draft.add("next")
    # Someone whom the host has asked to watch does so for one match.
    watched = [each for each in draft.table.roster.members if each.is_guest and not each.wants_seat]
    for member in watched:
        draft.add("member", member=member.id, wants_seat=True)
    rules = draft.table.settings.rules.amended(game, reading, options)
    seating.change_rules(draft, rules, [each for each in watched if not each.absent])


def is_current(table: Table, number: int) -> bool:
    """False for an earlier match, about which a repeated request has nothing left to do."""
    if not 1 <= number <= len(table.play.played):
        raise bad_request(Phrase("Match {number} has not started.", number=number))
    return number == table.play.number


@action("ready")
def mark_ready(draft: Draft, caller: Member, match: int, deal: int) -> None:
    table = draft.table
    for each in table.companions(caller) if table.play.is_at(match, deal) else ():
        if table.roster.seat_of(each) is not None and each not in table.play.ready:
            draft.add("ready", member=each.id)
            seating.come_back(draft, each)
