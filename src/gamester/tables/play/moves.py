"""Starting a match, and a move's one entrance, whether it comes by a socket or by a request."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated

from annotated_types import Len

from gamester.core.errors import GamesterError, IllegalMove, Phrase
from gamester.core.match import Match
from gamester.core.moves import spell_move
from gamester.routing import MOVE, action
from gamester.tables.club import attendance
from gamester.tables.club.left_match import left_at, refuse_if_left
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request, paused, stale, too_late
from gamester.tables.live_table import TableRequest
from gamester.tables.roster.members import Member
from gamester.tables.roster.seating import come_back
from gamester.tables.table import Table

LONGEST_ID, MOST_MOVES = 64, 10


@action("start", "host")
async def start_match(request: TableRequest) -> None:
    # It may come sooner than the table would see by itself who has not come.
    await request.change(partial(attendance.update, presence=request.live.presence))
    await request.change(start)


def start(draft: Draft) -> None:
    table = draft.table
    if table.play.status == "over":
        raise bad_request(Phrase("This match is over. Go back to the lobby to play another."))
    if table.play.status == "lobby":
        names = [member.name or "" for member in table.roster.seats]
        draft.start(Match(table.settings.rules.setup(names), "cut"))
    elif left_at(table, draft.now):
        draft.add("settings", paused=False)


@action("slip", kind=MOVE)
async def play(
    request: TableRequest,
    id: Annotated[str, Len(1, LONGEST_ID)],
    version: int,
    moves: Annotated[list[str], Len(1, MOST_MOVES)],
) -> None:
    """Play all of these moves or none. More than one must belong to one round of betting."""
    await request.change(lambda draft: draft_moves(draft, request.caller, id, version, moves))


def draft_moves(
    draft: Draft, member: Member, move_id: str, version: int, moves: Sequence[str]
) -> None:
    table, key = draft.table, (member.id, move_id)
    if earlier := table.play.move_ids.get(key) or table.play.earlier_move_ids.get(key):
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
        if version < table.cursor.version:
            raise stale() from None
        raise Refusal("illegal_move", error.phrase) from None
    if table.settings.paused:
        raise paused()
    refuse_if_left(table, draft.now)
    if table.settings.pace != "instant":
        committed = table.orders.rules_at(seat).committed_move()
        if committed and deal.moves[-1][1] is not committed:
            raise too_late()
    come_back(draft, member)


def _seat_to_move(table: Table, member: Member, version: int) -> int:
    seat = table.roster.seat_of(member)
    if not table.play.match:
        problem = Phrase("The match has not started.")
    elif seat is None:
        problem = Phrase("You have no seat in this match.")
    elif not table.play.question_version <= version <= table.cursor.version:
        problem = Phrase("The table has not reached that version.")
    else:
        return seat
    raise IllegalMove("illegal_move", problem)


def _is_spelling_of(typed: str, move: str) -> bool:
    with suppress(IllegalMove):
        return spell_move(typed, move.split()[:1]) == move
    return False
