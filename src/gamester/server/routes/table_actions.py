"""Table routes that only a server has. They are not in the OpenAPI, and may change."""

from fastapi import APIRouter, Request

from gamester.server.http.client_address import is_from_this_machine
from gamester.server.network import qr_code
from gamester.server.routes import schemas
from gamester.server.routes.dependencies import (
    Caller,
    CurrentTable,
    Language,
    network_of,
)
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
    asking, local = TableRequest(live, caller, words), is_from_this_machine(request)
    key = await table_actions.make_seat_key(asking, body.member, local=local)
    invitation = network_of(request).invitation(live.table.code)
    url = invitation and f"{invitation}#key={key}"
    qr = url and qr_code(url).svg_data_uri(omitsize=True, light="#fff")
    return {"key": key, "url": url, "qr": qr, "seconds": KEY_SECONDS}
