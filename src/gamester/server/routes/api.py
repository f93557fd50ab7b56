"""The public HTTP interface, described in docs/http.md. All of it must keep working."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from gamester.core.errors import Phrase
from gamester.routing import JOIN, MOVE, NEW_TABLE
from gamester.server.http.request_kinds import limited
from gamester.server.routes import schemas
from gamester.server.routes.dependencies import (
    BEARER,
    AsHost,
    AsMember,
    CurrentTable,
    Language,
    registry_of,
    token_of,
)
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.live_table import LiveTable, TableRequest
from gamester.tables.play import commands, moves
from gamester.tables.play.page import match_record
from gamester.tables.roster import joining, seating
from gamester.tables.roster.members import Viewer
from gamester.tables.wire.state_feed import streamed_state

TABLE = "/api/tables/{code}"
router = APIRouter(responses=schemas.REFUSALS)


def _state(live: LiveTable, viewer: Viewer, since: int | None) -> Response:
    if since is not None and live.state_json.is_long(since):
        return StreamingResponse(streamed_state(live, viewer, since), media_type="application/json")
    return Response(live.state_json.text(viewer, since), media_type="application/json")


async def _changed(request: TableRequest, command: Callable[[Draft], None]) -> Response:
    since = request.live.table.cursor.version
    await request.change(command)
    return _state(request.live, request.caller, since)


@router.post(TABLE + "/moves", response_model=schemas.State)
@limited(MOVE)
async def move(request: AsMember, body: schemas.NewMove) -> Response:
    """Play a move. The answer comes once it is on disk, with the events after `version`."""
    await moves.play(request, body.id, body.version, [body.move])
    return _state(request.live, request.caller, body.version)


@router.post("/api/tables", response_model=schemas.OpenedTable)
@limited(NEW_TABLE)
async def open_table(request: Request, body: schemas.NewTable, words: Language) -> dict[str, Any]:
    """Make a table, and be its host."""
    return await joining.create_table(registry_of(request), words, party=False, **body.model_dump())


@router.post(TABLE + "/join", response_model=schemas.Ticket)
@limited(JOIN)
async def join(live: CurrentTable, body: schemas.Guest) -> dict[str, Any]:
    """Take a seat. During a match `seat` is null until the next."""
    return await joining.join(live, **body.model_dump(), or_watch=False)


@router.post(TABLE + "/start", response_model=schemas.State)
async def start(request: AsHost) -> Response:
    """Cut for deal and deal. Host only; safe to repeat during the match."""
    since = request.live.table.cursor.version
    await moves.start_match(request)
    return _state(request.live, request.caller, since)


@router.get(
    TABLE,
    response_model=schemas.State,
    dependencies=[Depends(BEARER)],
    openapi_extra={"security": [{}]},
)
async def state(request: Request, live: CurrentTable, since: int | None = None) -> Response:
    """The state, with the events after version `since`. An onlooker's without a token."""
    if "authorization" in request.headers:
        return _state(live, live.request(token_of(request)).caller, since)
    live.note_request(live.viewer_with(None))
    return _state(live, None, since)


@router.delete(TABLE + "/seats/{seat}", response_model=schemas.State)
async def free_seat(request: AsMember, seat: int) -> Response:
    """Free a seat in the lobby, or hand a playing one to a bot. That seat or the host."""

    def command(draft: Draft) -> None:
        if not 0 <= seat < len(seats := draft.table.roster.seats):
            raise Refusal("not_found", Phrase("This table has no seat {seat}.", seat=seat))
        seating.remove(draft, request.caller, seats[seat].id, request.live.presence)

    return await _changed(request, command)


@router.post(TABLE + "/close", response_model=schemas.State)
async def close(request: AsHost, body: schemas.WhichMatch) -> Response:
    """End that match early. Host only; safe to repeat."""
    return await _changed(request, partial(commands.close, match=body.match))


@router.post(TABLE + "/next", response_model=schemas.State)
async def next_match(request: AsHost, body: schemas.NextMatch) -> Response:
    """After that match, go back to the lobby. Host only; safe to repeat."""
    return await _changed(request, partial(commands.return_to_lobby, **body.model_dump()))


@router.get(
    TABLE + "/record",
    response_class=Response,
    responses={200: {"content": {"application/toml": {"schema": {"type": "string"}}}}},
)
async def record(request: AsMember, match: int | None = None) -> Response:
    """A match's finished deals, with every card. By default the current match."""
    name, deals = await match_record(request.live, match)
    headers = {
        "content-type": "application/toml; charset=utf-8",
        "content-disposition": f'attachment; filename="{name}"',
    }
    return StreamingResponse(deals, headers=headers)
