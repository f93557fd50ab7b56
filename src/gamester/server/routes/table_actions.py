"""Table routes for our own pages and terminal. They are not in the OpenAPI, and may change."""

import inspect
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from pydantic import create_model

from gamester.server.network import qr_code
from gamester.server.routes import schemas
from gamester.server.routes.dependencies import (
    Caller,
    CurrentTable,
    Language,
    network_of,
    registry_of,
)
from gamester.tables.commands import playing
from gamester.tables.commands.hosting import require_host
from gamester.tables.commands.seat_transfer import KEY_SECONDS
from gamester.web import table_actions
from gamester.web.table_actions import ACTIONS, Action, Json, TableRequest

TABLE = "/ui/tables/{code}"
router = APIRouter(include_in_schema=False)


class NewPageTable(schemas.NewTable):
    party: bool = True
    start: bool = False


class SeatOwner(schemas.Body):
    member: int | None = None


class SeatKey(schemas.Body):
    key: str


@router.post("/ui/tables")
async def create_table(request: Request, body: NewPageTable, words: Language) -> Json:
    return await table_actions.create_table(registry_of(request), words, **body.model_dump())


@router.post(TABLE + "/join")
async def join_or_watch(live: CurrentTable, body: schemas.Guest) -> Json:
    return await table_actions.join(live, body.name, or_watch=True)


@router.post(TABLE + "/slip")
async def play_slip(live: CurrentTable, caller: Caller, body: schemas.NewSlip) -> Json:
    await live.change(lambda draft: playing.play(draft, caller, body.id, body.version, body.moves))
    return {}


@router.post(TABLE + "/handover")
async def make_seat_key(
    request: Request, live: CurrentTable, caller: Caller, body: SeatOwner, words: Language
) -> Json:
    key = await table_actions.make_seat_key(TableRequest(live, caller, words), body.member)
    invitation = network_of(request).invitation(live.table.code)
    url = invitation and f"{invitation}#key={key}"
    qr = url and qr_code(url).svg_data_uri(omitsize=True, light="#fff")
    return {"key": key, "url": url, "qr": qr, "seconds": KEY_SECONDS}


@router.post(TABLE + "/claim")
async def claim_seat(live: CurrentTable, body: SeatKey) -> Json:
    return await table_actions.claim_seat(live, body.key)


def _body_model(action: Action) -> type[schemas.Body]:
    _, *parameters = inspect.signature(action.run).parameters.values()
    fields: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default)
        for each in parameters
    }
    return create_model(action.run.__name__, __base__=schemas.Body, **fields)


async def _read_body(request: Request) -> bytes:
    return await request.body() or b"{}"


# Read before the token is checked, or a slow request could outlast its token.
RawBody = Annotated[bytes, Depends(_read_body)]


def _add_route(path: str, action: Action) -> None:
    model = _body_model(action)

    @router.post(f"{TABLE}/{path}")
    async def route(raw: RawBody, live: CurrentTable, caller: Caller, words: Language) -> Json:
        if action.allowed == "host":
            require_host(live.table, caller)
        body = model.model_validate_json(raw)
        return await action.run(TableRequest(live, caller, words), **dict(body)) or {}


for _path, _action in ACTIONS.items():
    _add_route(_path, _action)
