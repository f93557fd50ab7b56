"""The public HTTP interface, described in docs/http.md. All of it must keep working."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Depends, Request, Response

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
from gamester.tables.live_table import LiveTable
from gamester.tables.match_settings import MatchSettings
from gamester.tables.presence import Viewer
from gamester.tables.registry import TableRegistry
from gamester.tables.tokens import bearer_token, new_token
from gamester.words import Words

TABLE = "/api/tables/{code}"
_REFUSED: dict[str, Any] = {"model": schemas.Refused, "description": "A refusal"}
router = APIRouter(responses={"4XX": _REFUSED, 503: _REFUSED})


def _state(live: LiveTable, viewer: Viewer, since: int | None) -> Response:
    return Response(live.states.text(viewer, since), media_type="application/json")


async def _changed(live: LiveTable, viewer: Viewer, decide: Callable[[Draft], None]) -> Response:
    since = live.table.version
    await live.change(decide)
    return _state(live, viewer, since)


def ticket(live: LiveTable, token: str) -> schemas.Ticket:
    member = live.member_with(token)
    live.heard_from(member)
    return schemas.Ticket(token=token, seat=live.table.seat_of(member))


async def opened(
    registry: TableRegistry,
    body: schemas.NewTable,
    words: Words,
    *,
    party: bool = False,
    start: bool = False,
) -> schemas.OpenedTable:
    rules = MatchSettings.checked(body.game, body.reading, body.options or {}, party)
    token, pace, bots = new_token(), body.pace or "relaxed", body.bots or []
    if start:
        rules.setup(len(bots) + (body.name is not None))  # refuses before there is a table
    live = await registry.open(
        lambda draft: seating.open_table(draft, rules, pace, body.name, token, bots, words)
    )
    if start:
        await live.change(playing.start)
    return schemas.OpenedTable(code=live.table.code, token=token, seat=ticket(live, token).seat)


async def quick_move(
    registry: TableRegistry, code: str, headers: dict[bytes, bytes], raw: bytes
) -> bytes:
    """Play a move, and give the state. The guard calls this without going through the router."""
    body = schemas.NewMove.model_validate_json(raw)
    live = await registry.find(code)
    member = live.member_with(bearer_token(headers.get(b"authorization", b"").decode("latin-1")))
    live.heard_from(member)
    await live.change(lambda draft: playing.play(draft, member, body.id, body.version, [body.move]))
    await asyncio.sleep(0)  # so that all the moves of a commit are applied before any is sent
    return live.states.text(member, body.version).encode()


@router.post(TABLE + "/moves", response_model=schemas.State, dependencies=[Depends(BEARER)])
async def move(request: Request, code: str, body: schemas.NewMove) -> Response:
    """Play a move. The answer comes once it is on disk, with the events after `version`."""
    headers = dict(request.scope["headers"])
    state = await quick_move(registry_of(request), code, headers, await request.body())
    return Response(state, media_type="application/json")


@router.get("/healthz")
async def health(request: Request) -> dict[str, bool]:
    """200 when the database answers."""
    await registry_of(request).store.check()
    return {"ok": True}


@router.post("/api/tables")
async def open_table(
    request: Request, body: schemas.NewTable, words: Language
) -> schemas.OpenedTable:
    """Make a table, and be its host."""
    return await opened(registry_of(request), body, words)


@router.post(TABLE + "/join")
async def join(live: CurrentTable, guest: schemas.Guest) -> schemas.Ticket:
    """Take a seat. During a match `seat` is null until the next."""
    token = new_token()
    await live.change(lambda draft: seating.join(draft, guest.name, token))
    return ticket(live, token)


@router.post(TABLE + "/start", response_model=schemas.State)
async def start(live: CurrentTable, host: Host) -> Response:
    """Cut for deal and deal. Host only; safe to repeat during the match."""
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
    live.heard_from(None)
    return _state(live, None, since)


@router.delete(TABLE + "/seats/{seat}", response_model=schemas.State)
async def free_seat(live: CurrentTable, caller: Caller, seat: int) -> Response:
    """Free a seat in the lobby, or hand a playing one to a bot. That seat or the host."""

    def decide(draft: Draft) -> None:
        if not 0 <= seat < len(draft.table.seats):
            raise Refusal("not_found", Phrase("This table has no seat {seat}.", seat=seat))
        seating.remove(draft, caller, draft.table.seats[seat])

    return await _changed(live, caller, decide)


@router.post(TABLE + "/close", response_model=schemas.State)
async def close(live: CurrentTable, host: Host, body: schemas.WhichMatch) -> Response:
    """End that match early. Host only; safe to repeat."""
    return await _changed(live, host, partial(playing.close, number=body.match))


@router.post(TABLE + "/next", response_model=schemas.State)
async def next_match(live: CurrentTable, host: Host, body: schemas.NextMatch) -> Response:
    """After that match, go back to the lobby. Host only; safe to repeat."""

    def decide(draft: Draft) -> None:
        playing.go_on(draft, body.match, body.game, body.reading, body.options)

    return await _changed(live, host, decide)


@router.get(
    TABLE + "/record",
    response_class=Response,
    responses={200: {"content": {"application/toml": {"schema": {"type": "string"}}}}},
)
async def record(live: CurrentTable, _: Caller, match: int | None = None) -> Response:
    """A match's finished deals, with every card. By default the current match."""
    table = live.table
    number = table.number if match is None else match
    if not 1 <= number <= len(table.matches):
        raise Refusal("not_found", Phrase("Match {number} has not started.", number=number))
    played = table.matches[number - 1]
    headers = {
        "content-type": "application/toml; charset=utf-8",
        "content-disposition": f'attachment; filename="{played.game}-{table.code}-{number}.toml"',
    }
    return Response(played.record(finished_only=True), headers=headers)
