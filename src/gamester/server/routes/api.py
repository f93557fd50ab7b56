"""The public HTTP interface, described in docs/http.md. All of it must keep working."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from gamester.core.errors import Phrase
from gamester.server.routes import schemas
from gamester.server.routes.dependencies import (
    BEARER,
    Caller,
    CurrentTable,
    Host,
    Language,
    member_of,
    registry_of,
)
from gamester.tables.commands import playing, seating
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal
from gamester.tables.live_table import Command, LiveTable
from gamester.tables.presence import Viewer
from gamester.web import table_actions

TABLE = "/api/tables/{code}"
router = APIRouter(responses=schemas.REFUSALS)


def _state(live: LiveTable, viewer: Viewer, since: int | None) -> Response:
    if live.state_json.is_long(since):
        texts = live.turns.texts(live.state_json.pieces(viewer, since))
        return StreamingResponse(texts, media_type="application/json")
    return Response(live.state_json.text(viewer, since), media_type="application/json")


async def _changed(live: LiveTable, viewer: Viewer, command: Command) -> Response:
    since = live.table.version
    await live.change(command)
    return _state(live, viewer, since)


@router.post(TABLE + "/moves", response_model=schemas.State)
async def move(live: CurrentTable, caller: Caller, body: schemas.NewMove) -> Response:
    """Play a move. The answer comes once it is on disk, with the events after `version`."""
    await live.change(lambda draft: playing.play(draft, caller, body.id, body.version, [body.move]))
    return _state(live, caller, body.version)


@router.post("/api/tables", response_model=schemas.OpenedTable)
async def open_table(request: Request, body: schemas.NewTable, words: Language) -> dict[str, Any]:
    """Make a table, and be its host."""
    registry = registry_of(request)
    return await table_actions.create_table(registry, words, party=False, **body.model_dump())


@router.post(TABLE + "/join", response_model=schemas.Ticket)
async def join(live: CurrentTable, body: schemas.Guest) -> dict[str, Any]:
    """Take a seat. During a match `seat` is null until the next."""
    return await table_actions.join(live, body.name, body.invitation, program=body.program)


@router.post(TABLE + "/start", response_model=schemas.State)
async def start(live: CurrentTable, host: Host) -> Response:
    """Cut for deal and deal. Host only; safe to repeat during the match."""
    await table_actions.seat_those_here(live)
    return await _changed(live, host, playing.start)


@router.get(
    TABLE,
    response_model=schemas.State,
    dependencies=[Depends(BEARER)],
    openapi_extra={"security": [{}]},
)
async def state(request: Request, live: CurrentTable, since: int | None = None) -> Response:
    """The state, with the events after version `since`. An onlooker's without a token."""
    if "authorization" in request.headers:
        return _state(live, member_of(request, live), since)
    live.note_request(live.viewer_with(None))
    return _state(live, None, since)


@router.delete(TABLE + "/seats/{seat}", response_model=schemas.State)
async def free_seat(live: CurrentTable, caller: Caller, seat: int) -> Response:
    """Free a seat in the lobby, or hand a playing one to a bot. That seat or the host."""

    def command(draft: Draft) -> None:
        if not 0 <= seat < len(draft.table.seats):
            raise Refusal("not_found", Phrase("This table has no seat {seat}.", seat=seat))
        seating.remove(draft, caller, draft.table.seats[seat], live.presence)

    return await _changed(live, caller, command)


@router.post(TABLE + "/close", response_model=schemas.State)
async def close(live: CurrentTable, host: Host, body: schemas.WhichMatch) -> Response:
    """End that match early. Host only; safe to repeat."""
    return await _changed(live, host, partial(playing.close, number=body.match))


@router.post(TABLE + "/next", response_model=schemas.State)
async def next_match(live: CurrentTable, host: Host, body: schemas.NextMatch) -> Response:
    """After that match, go back to the lobby. Host only; safe to repeat."""

    def command(draft: Draft) -> None:
        playing.return_to_lobby(draft, body.match, body.game, body.reading, body.options)

    return await _changed(live, host, command)


@router.get(
    TABLE + "/record",
    response_class=Response,
    responses={200: {"content": {"application/toml": {"schema": {"type": "string"}}}}},
)
async def record(live: CurrentTable, _: Caller, match: int | None = None) -> Response:
    """A match's finished deals, with every card. By default the current match."""
    name, deals = table_actions.match_record(live, match)
    headers = {
        "content-type": "application/toml; charset=utf-8",
        "content-disposition": f'attachment; filename="{name}"',
    }
    return StreamingResponse(live.turns.texts(deals), headers=headers)
