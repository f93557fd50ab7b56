"""The public HTTP interface, described in docs/http.md. All of it must keep working."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Depends, Request, Response

from gamester.core.errors import Phrase
from gamester.server import bodies, playing, seating
from gamester.server.context import BEARER, Asker, Host, Live, Tongue, hall_of, member_of
from gamester.server.draft import Draft
from gamester.server.hall import Hall
from gamester.server.live import LiveTable
from gamester.server.presence import Viewer
from gamester.server.refusals import Refusal
from gamester.server.rules import Rules
from gamester.server.tokens import bearer_token, new_token
from gamester.words import Words

TABLE = "/api/tables/{code}"
_REFUSED: dict[str, Any] = {"model": bodies.Refused, "description": "A refusal"}
router = APIRouter(responses={"4XX": _REFUSED, 503: _REFUSED})


def _state(live: LiveTable, viewer: Viewer, since: int | None) -> Response:
    return Response(live.states.text(viewer, since), media_type="application/json")


async def _changed(live: LiveTable, viewer: Viewer, decide: Callable[[Draft], None]) -> Response:
    since = live.table.version
    await live.change(decide)
    return _state(live, viewer, since)


def ticket(live: LiveTable, token: str) -> bodies.Ticket:
    member = live.member_with(token)
    live.heard_from(member)
    return bodies.Ticket(token=token, seat=live.table.seat_of(member))


async def opened(
    hall: Hall, wish: bodies.NewTable, words: Words, *, party: bool = False, start: bool = False
) -> bodies.OpenedTable:
    rules = Rules.checked(wish.game, wish.reading, wish.options or {}, party)
    token, pace, bots = new_token(), wish.pace or "relaxed", wish.bots or []
    if start:
        rules.setup(len(bots) + (wish.name is not None))  # refuses before there is a table
    live = await hall.open(
        lambda draft: seating.open_table(draft, rules, pace, wish.name, token, bots, words)
    )
    if start:
        await live.change(playing.start)
    return bodies.OpenedTable(code=live.table.code, token=token, seat=ticket(live, token).seat)


async def quick_move(hall: Hall, code: str, headers: dict[bytes, bytes], body: bytes) -> bytes:
    """Play a move, and give the state. The guard calls this without going through the router."""
    wish = bodies.NewMove.model_validate_json(body)
    live = await hall.find(code)
    member = live.member_with(bearer_token(headers.get(b"authorization", b"").decode("latin-1")))
    live.heard_from(member)
    await live.change(lambda draft: playing.play(draft, member, wish.id, wish.version, [wish.move]))
    await asyncio.sleep(0)  # so that all the moves of a commit are applied before any is sent
    return live.states.text(member, wish.version).encode()


@router.post(TABLE + "/moves", response_model=bodies.State, dependencies=[Depends(BEARER)])
async def move(request: Request, code: str, wish: bodies.NewMove) -> Response:
    """Play a move. The answer comes once it is on disk, with the events after `version`."""
    headers = dict(request.scope["headers"])
    state = await quick_move(hall_of(request), code, headers, await request.body())
    return Response(state, media_type="application/json")


@router.get("/healthz")
async def health(request: Request) -> dict[str, bool]:
    """200 when the database answers."""
    await hall_of(request).store.check()
    return {"ok": True}


@router.post("/api/tables")
async def open_table(request: Request, wish: bodies.NewTable, words: Tongue) -> bodies.OpenedTable:
    """Make a table, and be its host."""
    return await opened(hall_of(request), wish, words)


@router.post(TABLE + "/join")
async def join(live: Live, guest: bodies.Guest) -> bodies.Ticket:
    """Take a seat. During a match `seat` is null until the next."""
    token = new_token()
    await live.change(lambda draft: seating.join(draft, guest.name, token))
    return ticket(live, token)


@router.post(TABLE + "/start", response_model=bodies.State)
async def start(live: Live, host: Host) -> Response:
    """Cut for deal and deal. Host only; safe to repeat during the match."""
    return await _changed(live, host, playing.start)


@router.get(
    TABLE,
    response_model=bodies.State,
    dependencies=[Depends(BEARER)],
    openapi_extra={"security": [{}]},
)
async def state(request: Request, live: Live, since: int | None = None) -> Response:
    """The state, with the events after version `since`. An onlooker's without a token."""
    if "authorization" in request.headers:
        return _state(live, member_of(request, live), since)
    live.heard_from(None)
    return _state(live, None, since)


@router.delete(TABLE + "/seats/{seat}", response_model=bodies.State)
async def free_seat(live: Live, asker: Asker, seat: int) -> Response:
    """Free a seat in the lobby, or hand a playing one to a bot. That seat or the host."""

    def decide(draft: Draft) -> None:
        if not 0 <= seat < len(draft.table.seats):
            raise Refusal("not_found", Phrase("This table has no seat {seat}.", seat=seat))
        seating.remove(draft, asker, draft.table.seats[seat])

    return await _changed(live, asker, decide)


@router.post(TABLE + "/close", response_model=bodies.State)
async def close(live: Live, host: Host, wish: bodies.WhichMatch) -> Response:
    """End that match early. Host only; safe to repeat."""
    return await _changed(live, host, partial(playing.close, number=wish.match))


@router.post(TABLE + "/next", response_model=bodies.State)
async def next_match(live: Live, host: Host, wish: bodies.NextMatch) -> Response:
    """After that match, go back to the lobby. Host only; safe to repeat."""

    def decide(draft: Draft) -> None:
        playing.go_on(draft, wish.match, wish.game, wish.reading, wish.options)

    return await _changed(live, host, decide)


@router.get(
    TABLE + "/record",
    response_class=Response,
    responses={200: {"content": {"application/toml": {"schema": {"type": "string"}}}}},
)
async def record(live: Live, _: Asker, match: int | None = None) -> Response:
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
