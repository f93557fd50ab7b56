"""Table routes that only a server has. They are not in the OpenAPI, and may change."""

from fastapi import APIRouter, Request

from gamester.server.routes import schemas
from gamester.server.routes.dependencies import (
    Caller,
    CurrentTable,
    Language,
    network_of,
)
from gamester.server.routes.invitations import qr_data_uri
from gamester.tables.commands.seat_transfer import KEY_SECONDS
from gamester.web import table_actions
from gamester.web.routes import Json, TableRequest

TABLE = "/ui/tables/{code}"
router = APIRouter(include_in_schema=False)


class SeatOwner(schemas.Body):
    member: int | None = None


@router.post(TABLE + "/handover")
async def make_seat_key(
    request: Request, live: CurrentTable, caller: Caller, body: SeatOwner, words: Language
) -> Json:
    key = await table_actions.make_seat_key(TableRequest(live, caller, words), body.member)
    invitation = network_of(request).invitation(live.table.code)
    url = invitation and f"{invitation}#key={key}"
    qr = url and qr_data_uri(url)
    return {"key": key, "url": url, "qr": qr, "seconds": KEY_SECONDS}
