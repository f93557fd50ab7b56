"""Starting, moving in and ending matches."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from gamester.core.errors import GamesterError, IllegalMove, Phrase
from gamester.core.match import Match
from gamester.core.moves import spell_move
from gamester.tables.commands.seating import change_rules
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request, paused, stale, too_late
from gamester.tables.members import Member
from gamester.tables.pacing import pacing_for
from gamester.tables.table import Table


def start(draft: Draft) -> None:
    table = draft.table
    if table.status == "over":
        raise bad_request(Phrase("This match is over. Go back to the lobby to play another."))
    if table.status == "lobby":
        names = [member.name or "" for member in table.seats]
        draft.start(Match(table.rules.setup(names), "cut"))


def play(draft: Draft, member: Member, move_id: str, version: int, moves: Sequence[str]) -> None:
    """Play all of these moves or none. More than one must belong to one round of betting."""
    table = draft.table
    if (earlier := member.move_ids.get(move_id)) is not None:
        if _is_spelling_of(moves[-1], earlier):
            return
        raise Refusal("id_reused", Phrase("That id was already used for a different move."))
    try:
        seat = _seat_to_move(table, member, version)
        deal = draft.match.deal
        for move in moves[:-1]:
            draft.play(seat, move)
            if not deal.together:
                raise IllegalMove("illegal_move", Phrase("Only bets can be sent together."))
        draft.play(seat, moves[-1], move_id)
    except GamesterError as error:
        if version < table.version:
            raise stale() from None
        raise Refusal("illegal_move", error.phrase) from None
    if table.paused:
        raise paused()
    if member.lays_cards or member.nine != "auto":
        committed = pacing_for(table.rules.game).committed_move(table, seat, member)
        if committed and deal.moves[-1][1] is not committed:
            raise too_late()
    come_back(draft, member)


def _seat_to_move(table: Table, member: Member, version: int) -> int:
    seat = table.seat_of(member)
    if not table.match:
        problem = Phrase("The match has not started.")
    elif seat is None:
        problem = Phrase("You have no seat in this match.")
    elif not table.asked <= version <= table.version:
        problem = Phrase("The table has not reached that version.")
    else:
        return seat
    raise IllegalMove("illegal_move", problem)


def _is_spelling_of(typed: str, move: str) -> bool:
    with suppress(IllegalMove):
        return spell_move(typed, move.split()[:1]) == move
    return False


def come_back(draft: Draft, member: Member) -> None:
    if member.covered in ("away", "idle"):
        draft.add("member", member=member.id, covered=None)


def close(draft: Draft, number: int) -> None:
    if is_current(draft.table, number) and draft.table.status == "playing":
        draft.add("closed")


def return_to_lobby(
    draft: Draft, number: int, game: str | None, reading: str | None, options: dict[str, Any] | None
) -> None:
    """After match `number`, back to the lobby."""
    if not is_current(draft.table, number):
        return
    if draft.table.status != "over":
        raise bad_request(Phrase("This match is not over. Finish it or close it first."))
    draft.add("next")
    change_rules(draft, draft.table.rules.amended(game, reading, options))


def is_current(table: Table, number: int) -> bool:
    """False for an earlier match, about which a repeated request has nothing left to do."""
    if not 1 <= number <= len(table.matches):
        raise bad_request(Phrase("Match {number} has not started.", number=number))
    return number == table.number


def mark_ready(draft: Draft, member: Member, number: int, deal: int) -> None:
    """For everyone on this member's device."""
    table = draft.table
    current = table.match and (number, deal) == (table.number, table.match.deal_number)
    for each in member.device or [member]:
        if current and table.seat_of(each) is not None and each not in table.ready:
            draft.add("ready", member=each.id)
            come_back(draft, each)


def cover(draft: Draft, member: Member, *, present: bool) -> None:
    if draft.table.status != "playing" or member not in draft.table.seats:
        raise bad_request(Phrase("That person is not playing now."))
    if not member.played_by:
        draft.add("member", member=member.id, covered="idle" if present else "away")
